import type { Texture } from 'pixi.js';
import { type Clip, createClip } from '../animation/clip';
import { checkNames, type SheetData } from './sheet-data';

/** A packed atlas, loaded. */
export interface Atlas<FrameName extends string = string, Animation extends string = string> {
  readonly frames: Readonly<Record<FrameName, Texture>>;
  /** The animations that the JSON lists. */
  readonly clips: Readonly<Record<Animation, Clip>>;
}

export function assembleAtlas(
  data: SheetData,
  textures: Texture[],
  options: { readonly frames?: readonly string[]; readonly frameSeconds?: number },
): Atlas {
  const frames = Object.fromEntries(data.frames.map(({ filename }, i) => [filename, textures[i]]));
  checkNames('frame', options.frames, frames);
  const clips = Object.entries(data.animations).map(([name, members]) => {
    if (members.length === 0) throw new Error(`the animation "${name}" has no frames`);
    checkNames('frame', members, frames);
    return [
      name,
      createClip(
        members.map((member) => frames[member]),
        options,
      ),
    ];
  });
  return { frames, clips: Object.fromEntries(clips) };
}
