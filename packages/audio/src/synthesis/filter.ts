import { SAMPLE_RATE } from '../samples/samples';
import type { Timbre } from './timbre';

/** A state-variable filter of the trapezoidal kind, which stays stable while its cutoff moves. */
export class SweptFilter {
  private band = 0;
  private low = 0;

  constructor(private readonly settings: NonNullable<Timbre['filter']>) {}

  /** Filters a range in place. `progress` runs from 0 to 1 over the sweep. */
  apply(data: Float32Array, from: number, to: number, progress: number): void {
    const { type = 'lowpass', cutoff, to: target = cutoff, resonance = 0 } = this.settings;
    const gain = Math.tan((Math.PI * cutoff * (target / cutoff) ** progress) / SAMPLE_RATE);
    const damping = 1.4 - 1.3 * resonance;
    const scale = 1 / (1 + gain * (gain + damping));
    for (let i = from; i < to; i++) {
      const band = scale * (this.band + gain * (data[i] - this.low));
      const low = this.low + gain * band;
      this.band = 2 * band - this.band;
      this.low = 2 * low - this.low;
      if (type === 'lowpass') data[i] = low;
      else data[i] = type === 'bandpass' ? band : data[i] - damping * band - low;
    }
  }
}
