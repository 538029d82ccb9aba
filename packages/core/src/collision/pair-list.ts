import type { Entity } from '../entity/entity';

/** A growing list of entity pairs, the lower id first. It allocates only to grow. */
export class PairList {
  count = 0;
  /** Two ids for each pair. */
  ids = new Int32Array(64);
  #spare = new Int32Array(0);
  private starts = new Int32Array(0);

  push(a: number, b: number): void {
    const at = 2 * this.count++;
    if (at === this.ids.length) {
      const ids = new Int32Array(2 * at);
      ids.set(this.ids);
      this.ids = ids;
    }
    this.ids[at] = Math.min(a, b);
    this.ids[at + 1] = Math.max(a, b);
  }

  first(pair: number): Entity {
    return this.ids[2 * pair] as Entity;
  }

  second(pair: number): Entity {
    return this.ids[2 * pair + 1] as Entity;
  }

  /** Orders the pairs by their first id and then their second, in linear time. */
  sort(highestId: number): void {
    if (this.count < 2) return;
    if (this.#spare.length < this.ids.length) this.#spare = new Int32Array(this.ids.length);
    if (this.starts.length < highestId + 2) this.starts = new Int32Array(2 * highestId + 2);
    this.#sortBy(1, this.ids, this.#spare, highestId);
    this.#sortBy(0, this.#spare, this.ids, highestId);
  }

  #sortBy(side: number, from: Int32Array, to: Int32Array, highestId: number): void {
    const { starts } = this;
    const end = 2 * this.count;
    starts.fill(0, 0, highestId + 2);
    for (let at = side; at < end; at += 2) starts[from[at] + 1]++;
    for (let id = 1, sum = 0; id <= highestId; id++) {
      sum += starts[id];
      starts[id] = sum;
    }
    for (let at = 0; at < end; at += 2) {
      const place = 2 * starts[from[at + side]]++;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}
