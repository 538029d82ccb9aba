import { amplify } from '../samples/level';
import {
  inChunks,
  type Job,
  type Samples,
  type SoundSource,
  silence,
  toFrames,
} from '../samples/samples';
import { hertzOf, noteNumber } from './pitch';
import { addSpace, createEcho, createReverb, type Space } from './space';
import { checkSettings, type Timbre } from './timbre';
import { DEFAULT_RELEASE, renderVoice } from './voice';

/** One layer of an effect. Unless it says otherwise, it dies away over its whole length. */
export interface SynthVoice extends Timbre {
  /** The length, release included. */
  readonly seconds: number;
  /** Hertz, a note such as `'C5'`, or a run of notes such as `'C5 E5 G5'`. Default 440. */
  readonly pitch?: number | string;
  /** The pitch reached at the end: hertz or a note. */
  readonly slideTo?: number | string;
  /** Seconds from each note of a run to the next. Default 0.08. */
  readonly step?: number;
  /** Seconds of waiting before this layer starts. */
  readonly delay?: number;
}

/** What applies to a whole effect. */
export interface SynthOptions {
  /** Makes a steady sound for `cues.loop`, as long as its longest layer, whose end joins its start. */
  readonly loop?: boolean;
  /** The level of a short echo, from 0 to 1. */
  readonly echo?: number;
  /** The level of a hall's reverberation, from 0 to 1. */
  readonly reverb?: number;
}

/** A layer with one pitch, in hertz. */
interface Layer extends SynthVoice {
  readonly pitch: number;
  readonly slideTo?: number;
  readonly delay: number;
}

/** An effect as plain data. */
export interface Effect {
  readonly layers: readonly Layer[];
  readonly options: SynthOptions;
}

/** What each `render` that `synth` has made plays. */
export const effectsByRender = new WeakMap<object, Effect>();

const LOOP_OVERLAP = 0.1;

function toHertz(pitch: number | string, place: string): number {
  if (typeof pitch === 'number') return pitch;
  const note = noteNumber(pitch);
  if (note === undefined) throw new Error(`${place}: "${pitch}" is not a note such as C4 or F#2`);
  return hertzOf(note);
}

function toLayers(voice: SynthVoice, place: string): Layer[] {
  checkSettings({ ...voice, seconds: voice.seconds ?? Number.NaN }, place);
  const { pitch = 440, slideTo, step = 0.08, delay = 0 } = voice;
  return (typeof pitch === 'string' ? pitch.trim().split(/\s+/) : [pitch]).map((each, index) => ({
    ...voice,
    pitch: toHertz(each, place),
    slideTo: slideTo === undefined ? undefined : toHertz(slideTo, place),
    delay: delay + index * step,
  }));
}

function* addOnce(out: Samples, layer: Layer, seed: number): Job {
  const { seconds, pitch: hertz, slideTo: endHertz } = layer;
  const release = Math.min(layer.release ?? DEFAULT_RELEASE, seconds / (layer.release ? 1 : 2));
  const stroke = { hertz, endHertz, held: seconds - release, seed };
  const { left, right } = yield* renderVoice({ decay: seconds, ...layer, release }, stroke);
  const start = toFrames(layer.delay);
  yield* inChunks(Math.min(left.length, out.left.length - start), (from, to) => {
    for (let i = from; i < to; i++) {
      out.left[start + i] += left[i];
      out.right[start + i] += right[i];
    }
  });
}

/** Holds a layer for longer than the loop, and fades the excess into the start. */
function* addLooped(out: Samples, layer: Layer, seconds: number, seed: number): Job {
  const { length } = out.left;
  const overlap = Math.min(length, toFrames(LOOP_OVERLAP));
  // A whole number of cycles meets itself in phase. Noise never does, so it fades by power.
  const hertz = Math.max(1, Math.round(layer.pitch * seconds)) / seconds;
  const curve = layer.wave === 'noise' || layer.wave === 'chipNoise' ? 0.5 : 1;
  const timbre = { ...layer, attack: 0, decay: undefined, release: DEFAULT_RELEASE };
  const voice = yield* renderVoice(timbre, { hertz, held: seconds + LOOP_OVERLAP, seed });
  for (const side of ['left', 'right'] as const) {
    const data = voice[side];
    yield* inChunks(length, (from, to) => {
      for (let i = from; i < to; i++) {
        const part = i / overlap;
        out[side][i] +=
          part < 1 ? data[i] * part ** curve + data[length + i] * (1 - part) ** curve : data[i];
      }
    });
  }
}

export function* renderEffect({ layers, options }: Effect): Job<Samples> {
  const { loop: isLoop = false, echo, reverb } = options;
  const spaces: [Space, number][] = [];
  if (echo) spaces.push([createEcho(0.12, 0.35), echo]);
  if (reverb) spaces.push([createReverb(1.2), reverb]);
  const seconds = Math.max(...layers.map((layer) => layer.delay + layer.seconds));
  const tail = isLoop ? 0 : Math.max(0, ...spaces.map(([space]) => space.tailSeconds));
  const out = silence(toFrames(seconds + tail));
  for (const [seed, layer] of layers.entries()) {
    yield* isLoop ? addLooped(out, layer, seconds, seed) : addOnce(out, layer, seed);
  }
  const send = new Float32Array(spaces.length > 0 ? out.left.length : 0);
  yield* inChunks(send.length, (from, to) => {
    for (let i = from; i < to; i++) send[i] = (out.left[i] + out.right[i]) / 2;
  });
  for (const [space, level] of spaces) yield* addSpace(space, send, out, { level, isLoop });
  yield* amplify(out, 1);
  return out;
}

/** An effect made of one voice, or of several layered. Throws on a bad setting, naming it. */
export function synth(
  voices: SynthVoice | readonly SynthVoice[],
  options: SynthOptions = {},
): SoundSource {
  checkSettings(options, 'Synth');
  const layers = [voices].flat().flatMap((voice, i) => toLayers(voice, `Synth voice ${i + 1}`));
  if (layers.length === 0) throw new Error('A synth needs at least one voice');
  const effect = { layers, options };
  const render = (): Job<Samples> => renderEffect(effect);
  effectsByRender.set(render, effect);
  return { isLoop: options.loop ?? false, render };
}
