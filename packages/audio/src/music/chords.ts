import { pitchClass } from '../synthesis/pitch';

/** A chord's root in semitones from C, and its tones in semitones from the root. */
export interface Chord {
  readonly root: number;
  readonly tones: readonly number[];
}

const KINDS = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['5', [0, 7, 7]],
  ['6', [0, 4, 7, 9]],
  ['m6', [0, 3, 7, 9]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['m7b5', [0, 3, 6, 10]],
  ['dim', [0, 3, 6]],
  ['dim7', [0, 3, 6, 9]],
  ['aug', [0, 4, 8]],
  ['sus2', [0, 2, 7]],
  ['sus4', [0, 5, 7]],
  ['add9', [0, 4, 7, 14]],
  ['madd9', [0, 3, 7, 14]],
]);

/** Folds semitones from C into the octave from the G below to the F sharp above. */
function nearC(semitones: number): number {
  return ((semitones + 17) % 12) - 5;
}

export function parseChord(name: string, place: string): Chord {
  const match = /^([A-G][#b]?)(.*)$/.exec(name);
  const tones = match && KINDS.get(match[2]);
  if (!match || !tones) {
    const kinds = [...KINDS.keys()].map((kind) => `C${kind}`).join(', ');
    throw new Error(`${place}: "${name}" is not a chord; the kinds are ${kinds}`);
  }
  return { root: nearC(pitchClass(match[1])), tones };
}

/** Every tone, inverted to lie within one octave, so that one chord moves smoothly to the next. */
export function voicing({ root, tones }: Chord): number[] {
  return [...new Set(tones.map((tone) => nearC(root + tone)))];
}

/** Semitones from C for degree 1, 3, 5 or 7, or those plus 7 for each octave up. */
export function degreeOf({ root, tones }: Chord, degree: number): number | undefined {
  const within = (degree - 1) % 7;
  if (within % 2 !== 0 || degree > 22) return undefined;
  return root + (tones[within / 2] ?? 12) + 12 * Math.floor((degree - 1) / 7);
}
