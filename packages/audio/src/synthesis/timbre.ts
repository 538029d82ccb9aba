/** The raw sound. `pluck` is a plucked string; `chipNoise` is a console's gritty, pitched noise. */
type Wave = (typeof WAVES)[number];

const WAVES = ['sine', 'triangle', 'square', 'saw', 'pluck', 'noise', 'chipNoise'] as const;

/** How a voice sounds, in an effect or an instrument. Times are in seconds. */
export interface Timbre {
  readonly wave: Wave;
  /** The peak level, from 0 to 1. Default 0.5. */
  readonly volume?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** The part of each cycle for which a square is high. Default 0.5; 0.125 is thin and nasal. */
  readonly duty?: number;
  /** The time to reach full level. Default 0.004. */
  readonly attack?: number;
  /** The time to fall from there to `sustain`. */
  readonly decay?: number;
  /** The level that is held, from 0 to 1. Default 0 with a `decay`, and 1 without. */
  readonly sustain?: number;
  /** The time to fade once the note ends. Default 0.03. */
  readonly release?: number;
  /** Plays several copies, up to this many cents apart, across both speakers: wide and lush. */
  readonly detune?: number;
  /** Starts this many semitones off the pitch, and settles on it within `seconds`. */
  readonly bend?: { readonly semitones: number; readonly seconds: number };
  /** Wobbles the pitch by `depth` semitones, `rate` times a second, fading in over `delay`. */
  readonly vibrato?: { readonly rate: number; readonly depth: number; readonly delay?: number };
  /** Wobbles the level by `depth` (0 to 1), `rate` times a second. */
  readonly tremolo?: { readonly rate: number; readonly depth: number };
  /** Modulates a sine by another at `ratio` times its pitch. Whole ratios are warm, others ring. */
  readonly fm?: { readonly ratio: number; readonly depth: number; readonly decay?: number };
  /** Cuts at `cutoff` hertz, which moves to `to` over `seconds` (by default, the whole note). */
  readonly filter?: {
    readonly type?: 'lowpass' | 'highpass' | 'bandpass';
    readonly cutoff: number;
    readonly to?: number;
    readonly seconds?: number;
    /** From 0 to 1. */
    readonly resonance?: number;
  };
  /** Distortion: 1 is warm, 10 is harsh. */
  readonly drive?: number;
}

type Range = readonly [min: number, max: number];

/** The range of each numeric setting, by its name, wherever it appears. */
const RANGES: Readonly<Record<string, Range>> = {
  pan: [-1, 1],
  duty: [0.01, 0.99],
  semitones: [-96, 96],
  transpose: [-48, 48],
  octave: [0, 8],
  bpm: [20, 400],
  beatsPerBar: [1, 16],
  beats: [0.05, 8],
  feedback: [0, 0.9],
  seconds: [0.001, 30],
  decay: [0.001, 30],
  ...sameRange(['volume', 'sustain', 'resonance', 'echo', 'reverb', 'pump', 'swing'], [0, 1]),
  ...sameRange(['attack', 'release', 'delay'], [0, 30]),
  ...sameRange(['pitch', 'slideTo', 'cutoff', 'to'], [1, 20_000]),
};

function sameRange(names: string[], range: Range): Record<string, Range> {
  return Object.fromEntries(names.map((name) => [name, range]));
}

/** Throws on an unknown wave or a number out of range, however deep, naming its place. */
export function checkSettings(settings: object, place: string): void {
  for (const [name, value] of Object.entries(settings)) {
    if (name === 'wave' && !WAVES.includes(value)) {
      throw new Error(`${place}: "${value}" is not a wave; use one of ${WAVES.join(', ')}`);
    }
    if (typeof value === 'object' && value) checkSettings(value, `${place}, ${name}`);
    const [min, max] = RANGES[name] ?? [0, 1000];
    if (typeof value === 'number' && !(value >= min && value <= max)) {
      throw new Error(`${place}: ${name} must be from ${min} to ${max}, not ${value}`);
    }
  }
}
