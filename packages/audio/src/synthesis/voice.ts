import { TAU } from '@playhead/core';
import { peakOf } from '../samples/level';
import { inChunks, type Job, SAMPLE_RATE, type Samples, toFrames } from '../samples/samples';
import { SweptFilter } from './filter';
import { Oscillator } from './oscillator';
import type { Timbre } from './timbre';

/** One note to be sounded. */
export interface Stroke {
  readonly hertz: number;
  /** The pitch at the end, for a slide. */
  readonly endHertz?: number;
  /** Seconds until the release begins. */
  readonly held: number;
  /** Tells apart the noise of voices that sound together. */
  readonly seed: number;
}

export const DEFAULT_RELEASE = 0.03;
/** Pitch, filter and envelope are worked out once for this many samples. */
const BLOCK = 32;
/** A decay falls by this many powers of e (35 dB) in its stated time. */
const FALL = 4;

function levelAt(timbre: Timbre, time: number, held: number): number {
  const { attack = 0.004, decay, sustain = decay ? 0 : 1, release = DEFAULT_RELEASE } = timbre;
  let level = 1;
  if (time < attack) level = time / attack;
  else if (decay) level = sustain + (1 - sustain) * Math.exp((-FALL * (time - attack)) / decay);
  if (time > held) level *= Math.max(0, 1 - (time - held) / release) ** 2;
  const { tremolo } = timbre;
  if (tremolo) level *= 1 - tremolo.depth * (0.5 - 0.5 * Math.cos(TAU * tremolo.rate * time));
  return level;
}

function semitonesAt({ bend, vibrato }: Timbre, time: number): number {
  let semitones = bend ? bend.semitones * Math.exp((-FALL * time) / bend.seconds) : 0;
  if (vibrato) {
    const onset = vibrato.delay ? Math.min(1, time / vibrato.delay) : 1;
    semitones += vibrato.depth * onset * Math.sin(TAU * vibrato.rate * time);
  }
  return semitones;
}

function fade(data: Float32Array, from: number, to: number, level: number, slope: number): void {
  // Unless it is known to be a number from the start, the running gain is boxed for each sample.
  for (let i = from, gain = +level; i < to; i++, gain += slope) data[i] *= gain;
}

/** One channel: an oscillator for each detuning (in cents), then filter, drive and envelope. */
function* renderChannel(timbre: Timbre, stroke: Stroke, detunings: number[]): Job<Samples['left']> {
  const { hertz, endHertz = hertz, held, seed } = stroke;
  const { fm, drive, release = DEFAULT_RELEASE } = timbre;
  const seconds = held + release;
  const data = new Float32Array(Math.max(1, toFrames(seconds)));
  const filter = timbre.filter && new SweptFilter(timbre.filter);
  const ratios = detunings.map((cents) => 2 ** (cents / 1200));
  const oscillators = ratios.map((_, i) => new Oscillator(timbre, hertz, i * 0.31, seed * 2 + i));
  let level = 0;

  function renderBlock(from: number, to: number): void {
    const time = from / SAMPLE_RATE;
    const slid = hertz * (endHertz / hertz) ** (time / seconds);
    const step = Math.min(0.45, (slid * 2 ** (semitonesAt(timbre, time) / 12)) / SAMPLE_RATE);
    const fmDepth = fm ? fm.depth * Math.exp((-FALL * time) / (fm.decay ?? Infinity)) : 0;
    for (let i = 0; i < ratios.length; i++) {
      oscillators[i].add(data, from, to, step * ratios[i], fmDepth);
    }
    filter?.apply(data, from, to, Math.min(1, time / (timbre.filter?.seconds ?? seconds)));
    if (drive) for (let i = from; i < to; i++) data[i] = Math.tanh(data[i] * drive);
    const next = to === data.length ? 0 : levelAt(timbre, to / SAMPLE_RATE, held);
    const slope = (next - level) / (to - from);
    fade(data, from, to, level, slope);
    level = next;
  }

  yield* inChunks(data.length, (from, to) => {
    for (let i = from; i < to; i += BLOCK) renderBlock(i, Math.min(to, i + BLOCK));
  });
  return data;
}

/** Sounds one note, panned, with its peak at the timbre's volume whatever the filter took away. */
export function* renderVoice(timbre: Timbre, stroke: Stroke): Job<Samples> {
  const { detune, volume = 0.5, pan = 0 } = timbre;
  const left = yield* renderChannel(timbre, stroke, detune ? [-0.5 * detune, 0.2 * detune] : [0]);
  const right = detune
    ? yield* renderChannel(timbre, { ...stroke, seed: stroke.seed + 99 }, [detune / 2, -detune / 4])
    : left.slice();
  const gain = volume / ((yield* peakOf({ left, right })) || 1);
  const leftGain = gain * Math.min(1, 1 - pan);
  const rightGain = gain * Math.min(1, 1 + pan);
  yield* inChunks(left.length, (from, to) => {
    for (let i = from; i < to; i++) {
      left[i] *= leftGain;
      right[i] *= rightGain;
    }
  });
  return { left, right };
}
