import { expect, test } from "vitest";
import { Stream } from "./stream";

function* plainSplitMix(start: bigint) {
  for (let state = start; ; ) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    yield Number((z ^ (z >> 31n)) >> 32n);
  }
}

test.each([0n, 7n, 0x80b583ebn, 2n ** 63n, 2n ** 64n - 1n])(
  "the 32-bit halves give every bit that BigInt gives, from %s",
  (state) => {
    const stream = Stream.from(state);
    const plain = plainSplitMix(state);
    const draws = Array.from({ length: 20_000 }, () => stream.below(2 ** 32));
    expect(draws).toEqual(draws.map(() => plain.next().value));
  },
);
