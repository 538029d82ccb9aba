/** In milliseconds: slow enough to read, and long enough to even out the browser's coarse clock. */
const PERIOD = 400;

/** Shows the mean of the latest timings. */
export class Gauge {
  private sum = 0;
  private count = 0;
  private shownAt = 0;

  constructor(private readonly element: HTMLElement) {}

  add(milliseconds: number): void {
    this.sum += milliseconds;
    this.count++;
    if (performance.now() - this.shownAt < PERIOD) return;
    const mean = this.sum / this.count;
    this.element.textContent = `${mean.toFixed(mean < 10 ? 2 : mean < 100 ? 1 : 0)} ms`;
    this.shownAt = performance.now();
    this.sum = this.count = 0;
  }

  time(work: () => void): void {
    const start = performance.now();
    work();
    this.add(performance.now() - start);
  }
}
