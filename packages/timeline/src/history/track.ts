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

  /** Sets the value from a tick on. The tick comes after every change so far. */
  setFrom(tick: number, value: number): void {
    if (Object.is(this.#values.at(-1) ?? Number.NaN, value)) return;
    this.#ticks.push(tick);
    this.#values.push(value);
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
