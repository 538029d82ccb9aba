/** The most values that are read for one pixel, so that drawing a day-long run stays quick. */
const MOST_READ = 64;

/** One number for each tick. It is NaN where the field didn't exist, or hasn't been read yet. */
export class Series {
  private values = new Float64Array(1024).fill(Number.NaN);

  constructor(private readonly start: number) {}

  set(tick: number, value: unknown): void {
    const index = tick - this.start;
    if (index >= this.values.length) {
      const grown = new Float64Array(index * 2).fill(Number.NaN);
      grown.set(this.values);
      this.values = grown;
    }
    const isNumeric = typeof value === 'number' || typeof value === 'boolean';
    this.values[index] = isNumeric ? Number(value) : Number.NaN;
  }

  dropAfter(tick: number): void {
    this.values.fill(Number.NaN, Math.max(0, tick + 1 - this.start));
  }

  /** The least and the greatest value from one tick to another, both included, if there is any. */
  extent(from: number, to: number): readonly [number, number] | undefined {
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    const stride = Math.ceil((to - from + 1) / MOST_READ);
    for (let tick = from; tick <= to; tick += stride) {
      const value = this.values[tick - this.start];
      if (Number.isFinite(value)) [least, most] = [Math.min(least, value), Math.max(most, value)];
    }
    return least <= most ? [least, most] : undefined;
  }
}
