/** Replaces each size by the sum of those before it. */
function sizesToStarts(sizes: Int32Array): void {
  for (let digit = 0, sum = 0; digit < sizes.length; digit++) {
    const size = sizes[digit];
    sizes[digit] = sum;
    sum += size;
  }
}

/** A growing list of entity pairs. It allocates only to grow. */
export class PairList {
  count = 0;
  /** Two ids for each pair. */
  ids = new Int32Array(64);
  #spare = new Int32Array(0);
  #lowStarts = new Int32Array(0);
  #highStarts = new Int32Array(0);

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
    if (this.#lowStarts.length !== 1 << bits) {
      this.#lowStarts = new Int32Array(1 << bits);
      this.#highStarts = new Int32Array(1 << bits);
    }
    for (let side = 1; side >= 0; side--) {
      this.#findStarts(side, bits);
      this.#deal(side, 0, this.#lowStarts, this.ids, this.#spare);
      this.#deal(side, bits, this.#highStarts, this.#spare, this.ids);
    }
  }

  /** Keeps one of each run of equal pairs. */
  dropRepeats(): void {
    const { ids } = this;
    const length = 2 * this.count;
    let end = 0;
    let lastA = 0;
    let lastB = 0;
    for (let at = 0; at < length; at += 2) {
      const a = ids[at];
      const b = ids[at + 1];
      if (b === lastB && a === lastA) continue;
      ids[end++] = lastA = a;
      ids[end++] = lastB = b;
    }
    this.count = end >> 1;
  }

  /** Works out where the pairs with each value of an id's low half will start, and of its high half. */
  #findStarts(side: number, bits: number): void {
    const { ids } = this;
    const low = this.#lowStarts.fill(0);
    const high = this.#highStarts.fill(0);
    const mask = low.length - 1;
    const end = 2 * this.count;
    for (let at = side; at < end; at += 2) {
      const id = ids[at];
      low[id & mask] += 2;
      high[id >> bits] += 2;
    }
    sizesToStarts(low);
    sizesToStarts(high);
  }

  /** Copies each pair to the next place for its digit. */
  #deal(side: number, shift: number, starts: Int32Array, from: Int32Array, to: Int32Array): void {
    const mask = starts.length - 1;
    const end = 2 * this.count;
    for (let at = 0; at < end; at += 2) {
      const a = from[at];
      const b = from[at + 1];
      const digit = ((side === 0 ? a : b) >> shift) & mask;
      const place = starts[digit];
      starts[digit] = place + 2;
      to[place] = a;
      to[place + 1] = b;
    }
  }
}
