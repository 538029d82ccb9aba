import { normaliseTrack } from '../samples/level';
import { inChunks, type Job, renderJob, type Samples, silence, toFrames } from '../samples/samples';
import { hertzOf } from '../synthesis/pitch';
import { addSpace, createEcho, createReverb } from '../synthesis/space';
import { renderVoice } from '../synthesis/voice';
import type { Band, Note, Passage } from './arrangement';
import type { DrumKit, Instrument, PartMix } from './instrument';

/** A whole song as notes, with every default filled in. */
export interface Score extends Passage {
  readonly band: Band;
  readonly beatSeconds: number;
  readonly echo: { readonly beats: number; readonly feedback: number };
  readonly hallSeconds: number;
}

interface Desk extends Samples {
  readonly echoSend: Float32Array;
  readonly reverbSend: Float32Array;
  readonly beatFrames: number;
}

/** A note is let go a little early, so that a repeated one is heard as two. */
const GAP_SECONDS = 0.015;

/** Falls within the first twentieth of a beat, and is back by six tenths. */
function dipAt(beat: number): number {
  const part = beat - Math.floor(beat);
  return part < 0.05 ? part / 0.05 : Math.max(0, 1 - (part - 0.05) / 0.55);
}

function addScaled(target: Float32Array, source: Float32Array, gain: number): void {
  if (gain === 0) return;
  for (let i = 0; i < source.length; i++) target[i] += source[i] * gain;
}

function pumped(source: Float32Array, at: number, beatFrames: number, pump: number): Float32Array {
  if (pump === 0) return source;
  const result = new Float32Array(source.length);
  for (let i = 0; i < source.length; i++) {
    result[i] = source[i] * (1 - pump * dipAt((at + i) / beatFrames));
  }
  return result;
}

/** Adds a note to the mix. What runs past the end goes on at the start, so the loop has no seam. */
function addNote(desk: Desk, voice: Samples, start: number, gain: number, mix: PartMix): Job {
  const { echo = 0, reverb = 0, pump = 0 } = mix;
  const { length } = desk.left;
  return inChunks(voice.left.length, (first, last) => {
    for (let from = first; from < last; ) {
      const at = (start + from) % length;
      const to = Math.min(last, from + length - at);
      for (const side of ['left', 'right'] as const) {
        const piece = pumped(voice[side].subarray(from, to), at, desk.beatFrames, pump);
        addScaled(desk[side].subarray(at), piece, gain);
        addScaled(desk.echoSend.subarray(at), piece, (gain * echo) / 2);
        addScaled(desk.reverbSend.subarray(at), piece, (gain * reverb) / 2);
      }
      from = to;
    }
  });
}

function* sound(player: Instrument | DrumKit, note: Note, beatSeconds: number): Job<Samples> {
  if ('drums' in player) return yield* renderJob(player.drums[note.sound]);
  const pitch = Number(note.sound);
  const held = Math.max(GAP_SECONDS, note.beats * beatSeconds - GAP_SECONDS);
  return yield* renderVoice(player, { hertz: hertzOf(pitch), held, seed: pitch });
}

/** Groups the notes that sound alike: most of a song is repeats, and each is synthesised once. */
function groupAlike(notes: readonly Note[]): Iterable<Note[]> {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const length = typeof note.sound === 'string' ? '' : note.beats.toFixed(4);
    const key = `${note.part} ${note.sound} ${length}`;
    const group = groups.get(key);
    if (group) group.push(note);
    else groups.set(key, [note]);
  }
  return groups.values();
}

/** Plays a score into one seamless loop at the common loudness. */
export function* mixDown(score: Score): Job<Samples> {
  const { band, beatSeconds, echo } = score;
  const frames = toFrames(score.beats * beatSeconds);
  const out = silence(frames);
  const desk: Desk = {
    ...out,
    echoSend: new Float32Array(frames),
    reverbSend: new Float32Array(frames),
    beatFrames: frames / score.beats,
  };
  for (const notes of groupAlike(score.notes)) {
    const player = band[notes[0].part];
    const voice = yield* sound(player, notes[0], beatSeconds);
    const gain = 'drums' in player ? (player.volume ?? 1) : 1;
    for (const { start, strength } of notes) {
      yield* addNote(desk, voice, toFrames(start * beatSeconds), gain * strength, player);
    }
  }
  const players = Object.values(band);
  const whole = { level: 1, isLoop: true };
  if (players.some((player) => player.echo)) {
    yield* addSpace(createEcho(echo.beats * beatSeconds, echo.feedback), desk.echoSend, out, whole);
  }
  if (players.some((player) => player.reverb)) {
    yield* addSpace(createReverb(score.hallSeconds), desk.reverbSend, out, whole);
  }
  return yield* normaliseTrack(out);
}
