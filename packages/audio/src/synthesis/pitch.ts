const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** Semitones above C for a name such as `F#` or `Bb`. */
export function pitchClass(name: string): number {
  return SEMITONES[name[0]] + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);
}

/** The MIDI number of a note such as `C4` (60) or `F#2`, if it is one. */
export function noteNumber(name: string): number | undefined {
  const match = /^([A-G][#b]?)([0-8])$/.exec(name);
  return match ? pitchClass(match[1]) + 12 * (Number(match[2]) + 1) : undefined;
}

export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}
