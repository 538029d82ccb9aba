/** Two numbers, and the half again that a growing array may hold in reserve. */
const BYTES_PER_CHANGE = 24;

/** A number for each tick, stored as its changes. It is NaN until the first. */
export class Track {
  #ticks: number[] = [];
  #values: number[] = [];

  copyFrom(other: Track): void {
    this.#ticks = other.#ticks.slice();
    this.#values = other.#values.slice();
  }

  get bytes(): number {
    return this.#ticks.length * BYTES_PER_CHANGE;
  }

  at(tick: number): number {
    const count = this.#countUpTo(tick);
    return count === 0 ? Number.NaN : this.#values[count - 1];
  }

  /** Sets the value from a tick until the next change. */
  setFrom(tick: number, value: number): void {
    const index = this.#countUpTo(tick - 1);
    if (this.#ticks[index] === tick) this.#remove(index, 1);
    if (Object.is(this.at(tick), value)) return;
    this.#ticks.splice(index, 0, tick);
    this.#values.splice(index, 0, value);
  }

  /** Sets the value of one tick alone. */
  setAt(tick: number, value: number): void {
    const next = this.at(tick + 1);
    this.setFrom(tick, value);
    this.setFrom(tick + 1, next);
  }

  dropAfter(tick: number): void {
    this.#remove(this.#countUpTo(tick), this.#ticks.length);
  }

  dropBefore(tick: number): void {
    this.#remove(0, this.#countUpTo(tick) - 1);
  }

  #remove(index: number, count: number): void {
    this.#ticks.splice(index, count);
    this.#values.splice(index, count);
  }

  /** How many changes come at or before a tick. */
  #countUpTo(tick: number): number {
    let low = 0;
    for (let high = this.#ticks.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#ticks[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
