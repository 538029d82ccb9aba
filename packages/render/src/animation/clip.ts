import { modulo } from '@playhead/core';
import type { Texture } from 'pixi.js';

/** A picture, and how long it shows. */
export interface ClipFrame {
  readonly texture: Texture;
  readonly seconds: number;
}

/** A frame animation. It holds no state, so any number of sprites can play it. */
export interface Clip {
  readonly frames: readonly ClipFrame[];
  /** The length of one pass. */
  readonly seconds: number;
  readonly loop: boolean;
}

/** How frames become a clip. */
export interface ClipOptions {
  /** For each frame that has no time of its own; 0.1 by default. */
  readonly frameSeconds?: number;
  /** True by default. Otherwise it stays on its last frame. */
  readonly loop?: boolean;
  /** `pingPong` goes there and back, showing the two ends once. */
  readonly direction?: 'forward' | 'reverse' | 'pingPong';
}

/** Makes a clip of textures, or of frames with their own times. */
export function createClip(
  pictures: readonly (Texture | ClipFrame)[],
  { frameSeconds = 0.1, loop = true, direction = 'forward' }: ClipOptions = {},
): Clip {
  if (pictures.length === 0) throw new Error('A clip needs one frame at least');
  const frames = pictures.map((picture) =>
    'seconds' in picture ? picture : { texture: picture, seconds: frameSeconds },
  );
  const bad = frames.findIndex(({ seconds }) => !(seconds > 0 && Number.isFinite(seconds)));
  if (bad >= 0)
    throw new Error(`Frame ${bad + 1} must last above 0 seconds, not ${frames[bad].seconds}`);
  if (direction === 'reverse') frames.reverse();
  if (direction === 'pingPong') frames.push(...frames.slice(loop ? 1 : 0, -1).reverse());
  return { frames, loop, seconds: frames.reduce((sum, { seconds }) => sum + seconds, 0) };
}

/** The texture that a clip shows `time` seconds from its start. */
export function frameAt({ frames, seconds, loop }: Clip, time: number): Texture {
  let rest = loop ? modulo(time, seconds) : time;
  for (const frame of frames) {
    rest -= frame.seconds;
    if (rest < 0) return frame.texture;
  }
  return frames[frames.length - 1].texture;
}
