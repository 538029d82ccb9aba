/** A growing list of entity pairs. It allocates only to grow. */
export class PairList {
  count = 0;
  /** Two ids for each pair. */
  ids = new Int32Array(64);
  #spare = new Int32Array(0);
  #starts = new Int32Array(0);

  /** Makes room for `more` pairs, and returns `ids`. */
  reserve(more: number): Int32Array {
    const length = 2 * (this.count + more);
    if (length > this.ids.length) {
      const ids = new Int32Array(2 * length);
      ids.set(this.ids);
      this.ids = ids;
    }
    return this.ids;
  }

  push(a: number, b: number): void {
    const ids = this.reserve(1);
    const at = 2 * this.count++;
    ids[at] = a;
    ids[at + 1] = b;
  }

  /** Orders the pairs by their first id and then their second: a radix sort, half an id at a time. */
  sort(highestId: number): void {
    if (this.count < 2) return;
    const bits = (33 - Math.clz32(highestId)) >> 1;
    if (this.#spare.length < this.ids.length) this.#spare = new Int32Array(this.ids.length);
    if (this.#starts.length !== 1 << bits) this.#starts = new Int32Array(1 << bits);
    for (let side = 1; side >= 0; side--) {
      this.#sortBy(side, 0, this.ids, this.#spare);
      this.#sortBy(side, bits, this.#spare, this.ids);
    }
  }

  #sortBy(side: number, shift: number, from: Int32Array, to: Int32Array): void {
    const starts = this.#starts.fill(0);
    const mask = starts.length - 1;
    const end = 2 * this.count;
    for (let at = side; at < end; at += 2) starts[(from[at] >> shift) & mask] += 2;
    for (let digit = 0, sum = 0; digit <= mask; digit++) {
      const size = starts[digit];
      starts[digit] = sum;
      sum += size;
    }
    for (let at = 0; at < end; at += 2) {
      const digit = (from[at + side] >> shift) & mask;
      const place = starts[digit];
      starts[digit] = place + 2;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}
