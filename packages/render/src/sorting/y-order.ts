/** The low word of a key holds the place's index, under 10 bits of its x. */
const INDEX_BITS = 22;
const INDEX_MASK = 0x3fffff;
const SIGN = 0x80000000;

/**
 * Sorts places from top to bottom. Each is packed into one 64-bit key, which the engine sorts with
 * no callback. Level places go by x, so that their order doesn't change with the order of adding.
 */
export class YOrder {
  count = 0;
  private readonly float = new Float32Array(1);
  private readonly floatBits = new Int32Array(this.float.buffer);
  private words = new Uint32Array(1024);

  add(x: number, y: number): void {
    const { float, floatBits } = this;
    const at = 2 * this.count;
    if (at === this.words.length) {
      const words = new Uint32Array(2 * at);
      words.set(this.words);
      this.words = words;
    }
    // A float's bits sort as a whole number does, once the sign is flipped and negatives inverted.
    // Adding 0 turns -0 into 0.
    float[0] = y + 0;
    this.words[at + 1] = floatBits[0] ^ ((floatBits[0] >> 31) | SIGN);
    this.words[at] = (x << INDEX_BITS) | this.count++;
  }

  sort(): void {
    new BigUint64Array(this.words.buffer, 0, this.count).sort();
  }

  /** After sorting, which of the added places has this rank, counting from the top. */
  indexAt(rank: number): number {
    return this.words[2 * rank] & INDEX_MASK;
  }
}
