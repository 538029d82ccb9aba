import { normaliseTrack } from '../samples/level';
import { inChunks, type Job, renderJob, type Samples, silence, toFrames } from '../samples/samples';
import { hertzOf } from '../synthesis/pitch';
import { addSpace, createEcho, createReverb } from '../synthesis/space';
import { renderVoice } from '../synthesis/voice';
import type { Band, Note, Passage } from './arrangement';
import type { DrumKit, Instrument, PartMix } from './instrument';

/** A whole song as notes, with every default filled in. */
export interface Score {
  /** The sections as they are played. One that comes again is the same object, and costs nothing more. */
  readonly passages: readonly Passage[];
  /** Where the loop ends, which may be before the passages do. */
  readonly beats: number;
  readonly swing: number;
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

/** A note's gain, echo, reverb and pump. In a typed array they stay unboxed in the mixing loop. */
type Sends = Float64Array;

/** A note is let go a little early, so that a repeated one is heard as two. */
const GAP_SECONDS = 0.015;

/** Falls within the first twentieth of a beat, and is back by six tenths. */
function dipAt(beat: number): number {
  const part = beat - Math.floor(beat);
  return part < 0.05 ? part * 20 : Math.max(0, 1 - (part - 0.05) * (1 / 0.55));
}

/** Adds the frames of a voice between `from` and `to` to the desk, `shift` frames later. */
function addRange(
  desk: Desk,
  voice: Samples,
  from: number,
  to: number,
  shift: number,
  sends: Sends,
): void {
  const gain = sends[0];
  const echo = sends[1];
  const reverb = sends[2];
  const pump = sends[3];
  const { left, right, echoSend, reverbSend } = desk;
  const { left: voiceLeft, right: voiceRight } = voice;
  const beatsPerFrame = 1 / desk.beatFrames;
  for (let i = from; i < to; i++) {
    const frame = i + shift;
    const level = pump === 0 ? gain : gain * (1 - pump * dipAt(frame * beatsPerFrame));
    const first = voiceLeft[i] * level;
    const second = voiceRight[i] * level;
    left[frame] += first;
    right[frame] += second;
    if (echo !== 0) echoSend[frame] += (first + second) * 0.5 * echo;
    if (reverb !== 0) reverbSend[frame] += (first + second) * 0.5 * reverb;
  }
}

/** Adds a note to the mix. What runs past the end goes on at the start, so the loop has no seam. */
function addNote(desk: Desk, voice: Samples, start: number, gain: number, mix: PartMix): Job {
  const sends = Float64Array.of(gain, mix.echo ?? 0, mix.reverb ?? 0, mix.pump ?? 0);
  const { length } = desk.left;
  return inChunks(voice.left.length, (first, last) => {
    for (let from = first; from < last; ) {
      const at = (start + from) % length;
      const to = Math.min(last, from + length - at);
      addRange(desk, voice, from, to, at - from, sends);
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

/** Stretches the first half of each beat, and squeezes the second. */
function swung(beat: number, swing: number): number {
  const part = beat - Math.floor(beat);
  return beat + (swing / 3) * Math.min(part, 1 - part);
}

/** Every note of the loop, timed from its start. */
function notesOf({ passages, swing, beats }: Score): Note[] {
  const notes: Note[] = [];
  let offset = 0;
  for (const passage of passages) {
    if (offset >= beats) break;
    for (const note of passage.notes) {
      const start = swung(note.start, swing);
      const end = swung(note.start + note.beats, swing);
      if (offset + start < beats)
        notes.push({ ...note, start: offset + start, beats: end - start });
    }
    offset += passage.beats;
  }
  return notes;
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
  for (const notes of groupAlike(notesOf(score))) {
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
