import { sha256 } from "@noble/hashes/sha2.js";
import { RANDOM_SEED } from "../model/vocabulary";

const FRESH_SEEDS = 1e9; // few enough digits to read out and type back

/** The seed as tidy text, or a fresh one if it asks for that. */
export function resolveSeed(seed: string): string {
  const text = seed.normalize("NFC").replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");
  const fresh = text === "" || text === RANDOM_SEED;
  return fresh ? String(Math.floor(Math.random() * FRESH_SEEDS)) : text;
}

/** The state that a resolved seed gives the random stream. */
export function initialStream(seed: string): bigint {
  if (/^[0-9]+$/.test(seed) && BigInt(seed) < 2n ** 64n) return BigInt(seed);
  // Not crypto.subtle, which is asynchronous and missing on plain HTTP.
  const digest = sha256(new TextEncoder().encode(seed));
  return new DataView(digest.buffer, digest.byteOffset).getBigUint64(0);
}
