import type { SoundSource } from '../samples/samples';
import type { Timbre } from '../synthesis/timbre';

/** How a part sits in the mix. Each is from 0 to 1. */
export interface PartMix {
  /** How much goes to the song's echo. */
  readonly echo?: number;
  /** How much goes to the song's hall. */
  readonly reverb?: number;
  /** How far the level dips on each beat, making way for the kick drum. */
  readonly pump?: number;
}

/** An instrument that plays notes and chords. */
export interface Instrument extends Timbre, PartMix {
  /** Where it plays chords and their degrees: roots lie from the G below this octave's C. Default 4. */
  readonly octave?: number;
}

/** An instrument that plays named sounds. */
export interface DrumKit extends PartMix {
  /** A `synth` for each name that a line may use. */
  readonly drums: Readonly<Record<string, SoundSource>>;
  /** Scales every drum. Default 1. */
  readonly volume?: number;
}
