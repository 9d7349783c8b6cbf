const TWO_TO_32 = 2 ** 32;

/** SplitMix64, on pairs of 32-bit halves because BigInt is many times slower. */
export class Stream {
  private constructor(
    private high: number,
    private low: number,
  ) {}

  static from(state: bigint): Stream {
    return new Stream(Number(state >> 32n) | 0, Number(state & 0xffffffffn) | 0);
  }

  copy(): Stream {
    return new Stream(this.high, this.low);
  }

  /** Draw a number from 0 to n - 1. */
  below(n: number): number {
    const sum = (this.low >>> 0) + 0x7f4a7c15;
    this.high = (this.high + 0x9e3779b9 + (sum >= TWO_TO_32 ? 1 : 0)) | 0;
    this.low = sum | 0;

    let low = this.low ^ ((this.low >>> 30) | (this.high << 2));
    let high = highOfProduct(this.high ^ (this.high >>> 30), low, 0xbf58476d, 0x1ce4e5b9);
    low = Math.imul(low, 0x1ce4e5b9);

    low ^= (low >>> 27) | (high << 5);
    high = highOfProduct(high ^ (high >>> 27), low, 0x94d049bb, 0x133111eb);

    const drawn = (high ^ (high >>> 31)) >>> 0;
    // Past this, the product has more digits than a double holds.
    return n <= 2 ** 21 ? Math.floor((drawn * n) / TWO_TO_32) : highOfProduct(0, drawn, 0, n) >>> 0;
  }

  draw<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

/** Bits 32 to 63 of the product of two 64-bit numbers. */
function highOfProduct(aHigh: number, aLow: number, bHigh: number, bLow: number): number {
  // The float product is off by far less than 2^31, so rounding restores the exact carry.
  const carry = Math.round(((aLow >>> 0) * bLow - (Math.imul(aLow, bLow) >>> 0)) / TWO_TO_32);
  return (carry + Math.imul(aLow, bHigh) + Math.imul(aHigh, bLow)) | 0;
}
