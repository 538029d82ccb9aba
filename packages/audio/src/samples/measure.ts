import { loudnessOf, peakOf } from './level';
import { finish, renderSound, SAMPLE_RATE, type SoundSource } from './samples';

/** What a test can tell about a sound without hearing it. */
export interface SoundMeasures {
  readonly seconds: number;
  /** The largest sample; 1 is full scale. */
  readonly peak: number;
  /** In LUFS (ITU-R BS.1770, without gating). Every track comes to -20. */
  readonly loudness: number;
  /**
   * The click where the end meets the start: how far the step there exceeds the largest step in the
   * 5 ms on either side. Under 0.01 can't be heard.
   */
  readonly seam: number;
}

const SEAM_FRAMES = 240;

function seamOf(data: Float32Array): number {
  const last = data.length - 1;
  let usual = 0;
  for (let i = 0; i < Math.min(SEAM_FRAMES, last); i++) {
    const before = Math.abs(data[last - i] - data[last - i - 1]);
    usual = Math.max(usual, before, Math.abs(data[i + 1] - data[i]));
  }
  return Math.max(0, Math.abs(data[0] - data[last]) - usual);
}

/** Renders a `synth` or a `song` and measures it. Works in Node. */
export function measureSound(source: SoundSource): SoundMeasures {
  const samples = renderSound(source);
  return {
    seconds: samples.left.length / SAMPLE_RATE,
    peak: finish(peakOf(samples)),
    loudness: finish(loudnessOf(samples)),
    seam: Math.max(seamOf(samples.left), seamOf(samples.right)),
  };
}
