import { noteNumber } from '../synthesis/pitch';
import { type Chord, degreeOf, parseChord, voicing } from './chords';
import type { DrumKit, Instrument } from './instrument';
import { type Line, parseLine, type Step } from './notation';

/** A stretch of a song: a line, or several at once, for each instrument that plays in it. */
export type Section<Part extends string = string> = {
  /** Chord names, as a line. Other lines can then say `*` for the chord and `1 3 5` for its tones. */
  readonly chords?: string;
  /** Semitones to move everything but the drums by. */
  readonly transpose?: number;
} & { readonly [Name in Part]?: string | readonly string[] };

/** One note or drum hit. Times are in beats. */
export interface Note {
  readonly part: string;
  /** A MIDI note number, or a drum's name. */
  readonly sound: number | string;
  readonly start: number;
  readonly beats: number;
  readonly strength: number;
}

/** Notes, and the length of the time that they fill. */
export interface Passage {
  readonly notes: readonly Note[];
  readonly beats: number;
}

export type Band = Readonly<Record<string, Instrument | DrumKit>>;

const STRENGTHS: Readonly<Record<string, number>> = { '!': 1.35, '?': 0.5 };
/** In beats: absorbs the rounding of triplets. */
const SLACK = 1e-6;

function drumNamed(word: string, { drums }: DrumKit, place: string): string {
  if (Object.hasOwn(drums, word)) return word;
  throw new Error(`${place}: "${word}" is not a drum; the kit has ${Object.keys(drums).join(' ')}`);
}

function pitchesOf(
  word: string,
  octave: number,
  chord: Chord | undefined,
  place: string,
): number[] {
  const note = noteNumber(word);
  if (note !== undefined) return [note];
  const match = /^(\*|[1-9]\d?)(,*)$/.exec(word);
  if (!match) {
    throw new Error(`${place}: "${word}" is not a note (C4, F#2), a degree (1, 3, 5) or * . -`);
  }
  if (!chord) throw new Error(`${place}: "${word}" needs a chord, and "chords" has none here`);
  const base = 12 * (octave + 1 - match[2].length);
  if (match[1] === '*') return voicing(chord).map((tone) => base + tone);
  const tone = degreeOf(chord, Number(match[1]));
  if (tone === undefined) {
    throw new Error(`${place}: "${word}" is not a chord tone; use 1 3 5 7, 8 10 12 14 or 15`);
  }
  return [base + tone];
}

type Stroke = Pick<Note, 'sound' | 'strength'>;

/** All that sounds at once on a step. */
function strokesOf(
  { word, place }: Step,
  player: Instrument | DrumKit,
  chord: Chord | undefined,
  transpose: number,
): Stroke[] {
  return word.split('+').flatMap((marked) => {
    const strength = STRENGTHS[marked.slice(-1)];
    const bare = strength ? marked.slice(0, -1) : marked;
    const sounds =
      'drums' in player
        ? [drumNamed(bare, player, place)]
        : pitchesOf(bare, player.octave ?? 4, chord, place).map((pitch) => pitch + transpose);
    return sounds.map((sound) => ({ sound, strength: strength ?? 1 }));
  });
}

/** Visits a line's steps, repeated to fill the section, each with the beat that it starts on. */
function repeat(
  line: Line,
  bars: number,
  beatsPerBar: number,
  place: string,
  visit: (step: Step, start: number) => void,
): void {
  if (bars % line.bars !== 0) {
    throw new Error(`${place}: ${line.bars} bars don't repeat evenly in a section of ${bars}`);
  }
  for (let bar = 0; bar < bars; bar += line.bars) {
    for (const step of line.steps) visit(step, step.start + bar * beatsPerBar);
  }
}

/** Turns a section's lines into notes. It is as long as its longest line. */
export function arrange(
  name: string,
  section: Section<never>,
  band: Band,
  beatsPerBar: number,
): Passage {
  const { chords: chordText = '.', transpose = 0, ...parts } = section;
  const chordPlace = `Section "${name}", chords`;
  const chordLine = parseLine(chordText, beatsPerBar, chordPlace);
  const lines = Object.entries<string | readonly string[] | undefined>(parts).flatMap(
    ([part, texts = []]) =>
      [texts].flat().map((text, index) => {
        const place = `Section "${name}", ${part}${text === texts ? '' : ` line ${index + 1}`}`;
        if (!Object.hasOwn(band, part)) throw new Error(`${place}: there is no such instrument`);
        return { part, place, line: parseLine(text, beatsPerBar, place) };
      }),
  );
  const bars = Math.max(chordLine.bars, ...lines.map(({ line }) => line.bars));
  const chords: { start: number; end: number; name: string; chord: Chord }[] = [];
  repeat(chordLine, bars, beatsPerBar, chordPlace, ({ word, beats, place }, start) => {
    chords.push({ start, end: start + beats, name: word, chord: parseChord(word, place) });
  });

  const notes: Note[] = [];
  for (const { part, place, line } of lines) {
    // Songs are read while a game opens, and a line says the same few words over and over.
    const known = new Map<string, Stroke[]>();
    repeat(line, bars, beatsPerBar, place, (step, start) => {
      const time = start + SLACK;
      const held = chords.find((each) => time >= each.start && time < each.end);
      const key = `${step.word} ${held?.name}`;
      const strokes = known.get(key) ?? strokesOf(step, band[part], held?.chord, transpose);
      known.set(key, strokes);
      for (const { sound, strength } of strokes) {
        notes.push({ part, sound, start, beats: step.beats, strength });
      }
    });
  }
  return { notes, beats: bars * beatsPerBar };
}
