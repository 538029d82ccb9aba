import type { SoundDesign } from '../playback/sound-design';
import { measureSound } from '../samples/measure';

const LOUDEST_PEAK = 0.97;
const LARGEST_SEAM = 0.01;

/** What counts as too faint, in the units of `SoundMeasures`. */
export interface SoundFaultOptions {
  /** 0.03 by default. */
  readonly peakAbove?: number;
  /** By default any loudness will do. */
  readonly loudnessAbove?: number;
}

/** For tests: renders each `synth` and `song`, and names those that are too faint, clip or click. */
export function findSoundFaults(
  { effects = {}, tracks = {} }: SoundDesign,
  { peakAbove = 0.03, loudnessAbove = -Infinity }: SoundFaultOptions = {},
): string[] {
  return [...Object.entries(effects), ...Object.entries(tracks)].flatMap(([name, source]) => {
    const { peak, loudness, seam } = measureSound(source);
    const faults: string[] = [];
    if (!(peak > peakAbove && loudness > loudnessAbove))
      faults.push(`"${name}" is too faint: peak ${peak.toFixed(2)}, ${loudness.toFixed(0)} LUFS`);
    if (peak >= LOUDEST_PEAK) faults.push(`"${name}" may clip: its peak is ${peak.toFixed(2)}`);
    if (seam >= LARGEST_SEAM) faults.push(`"${name}" clicks: its seam is ${seam.toFixed(2)}`);
    return faults;
  });
}
