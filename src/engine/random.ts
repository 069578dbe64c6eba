const ROUNDS_PER_CHARACTER = 4;
const WARM_UP_ROUNDS = 16;

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/**
 * Seeded random numbers: Chris Doty-Humphrey's SFC32, in 32-bit integers so that every runtime
 * agrees. Links and stored runs depend on this exact sequence; it can never change.
 * `| 0` wraps a sum to 32 bits, and `>>> 0` reads those bits as unsigned.
 */
export class Random {
  // The starting words are the first hexadecimal digits of pi's fraction.
  private a = 0x243f6a88;
  private b = 0x85a308d3 | 0;
  private c = 0x13198a2e;
  private counter = 1;

  constructor(key: string) {
    for (let index = 0; index < key.length; index++) {
      this.a ^= key.charCodeAt(index);
      for (let round = 0; round < ROUNDS_PER_CHARACTER; round++) this.next();
    }
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.next();
  }

  /** A whole number from 0 to 2³² - 1. */
  next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (rotateLeft(this.c, 21) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return Math.floor((this.next() / 2 ** 32) * limit);
  }

  /** The numbers from 0 to `length` - 1 in random order, by an inside-out Fisher-Yates shuffle. */
  permutation(length: number): Int32Array {
    const order = new Int32Array(length);
    for (let index = 0; index < length; index++) {
      const other = this.below(index + 1);
      order[index] = order[other];
      order[other] = index;
    }
    return order;
  }
}
