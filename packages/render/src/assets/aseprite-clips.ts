import type { Texture } from 'pixi.js';
import { type Clip, type ClipFrame, createClip } from '../animation/clip';
import { checkNames, type SheetData, type SheetTag } from './sheet-data';

/** An Aseprite sheet, loaded. */
export interface AsepriteSheet<Tag extends string = string> {
  /** In the order of the timeline. */
  readonly frames: readonly Texture[];
  /** A clip for each tag, with its direction, its repeats and each frame's duration. */
  readonly clips: Readonly<Record<Tag, Clip>>;
  /** The whole timeline, looping. */
  readonly timeline: Clip;
}

const DEFAULT_MILLISECONDS = 100;

function clipOf({ name, from, to, direction, repeat }: SheetTag, all: readonly ClipFrame[]): Clip {
  if (from > to || to >= all.length) {
    const range = `frames ${from + 1} to ${to + 1}, of ${all.length}`;
    throw new Error(`the tag "${name}" is for ${range}: export it with no frames left out`);
  }
  const pass = all.slice(from, to + 1);
  if (direction.endsWith('reverse')) pass.reverse();
  const isPingPong = direction.startsWith('pingpong');
  if (repeat === 0) return createClip(pass, { direction: isPingPong ? 'pingPong' : 'forward' });
  // Aseprite counts each way of a ping-pong as one repeat, and shows the turning frame once.
  const passes = Array.from({ length: repeat }, (_, index) => {
    if (!isPingPong || index === 0) return pass;
    return (index % 2 === 1 ? pass.toReversed() : pass).slice(1);
  });
  return createClip(passes.flat(), { loop: false });
}

export function assembleAseprite(
  data: SheetData,
  frames: Texture[],
  tags?: readonly string[],
): AsepriteSheet {
  const timed = data.frames.map(({ duration = DEFAULT_MILLISECONDS }, index) => ({
    texture: frames[index],
    seconds: duration / 1000,
  }));
  const clips = Object.fromEntries(
    data.meta.frameTags.map((tag) => [tag.name, clipOf(tag, timed)]),
  );
  checkNames('tag', tags, clips);
  return { frames, clips, timeline: createClip(timed) };
}
