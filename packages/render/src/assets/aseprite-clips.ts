import type { Texture } from 'pixi.js';
import { type Clip, type ClipFrame, createClip } from '../animation/clip';
import { tagPlacer } from './aseprite-tags';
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
/** Repeats within repeats multiply. */
const MOST_FRAMES = 1_000_000;

function checkLength({ name }: SheetTag, length: number): void {
  if (length <= MOST_FRAMES) return;
  throw new Error(`with its repeats, the tag "${name}" is past the limit of ${MOST_FRAMES} frames`);
}

/** The frames shown in going once through a tag, with the repeats of the tags inside it. */
function passOf(tag: SheetTag, tags: readonly SheetTag[], isBackward: boolean): number[] {
  const { from, to } = tag;
  const inside = tags
    .filter((each) => each.repeat > 0 && from <= each.from && each.from <= each.to && each.to <= to)
    .filter((each) => each.to - each.from < to - from)
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  const [start, end, step] = isBackward
    ? (['to', 'from', -1] as const)
    : (['from', 'to', 1] as const);
  const parts: number[][] = [];
  let length = 0;
  for (let frame = tag[start]; frame >= from && frame <= to; frame += step) {
    const inner = inside.find((each) => each[start] === frame);
    const part = inner ? framesOf(inner, inside, isBackward) : [frame];
    parts.push(part);
    length += part.length;
    checkLength(tag, length);
    if (inner) frame = inner[end];
  }
  return parts.flat();
}

/** The frames that a tag plays; for one that loops, those of one time round. */
function framesOf(tag: SheetTag, tags: readonly SheetTag[], isInReverse = false): number[] {
  const { direction, repeat } = tag;
  const isBackward = direction.endsWith('reverse') !== isInReverse;
  const isPingPong = direction.startsWith('pingpong');
  const there = passOf(tag, tags, isBackward);
  checkLength(tag, there.length * repeat);
  if (!isPingPong || repeat === 1) return Array.from({ length: repeat || 1 }, () => there).flat();
  // Aseprite counts each way of a ping-pong as one repeat, and shows the turning frame once.
  const back = passOf(tag, tags, !isBackward);
  if (repeat === 0) return there.concat(back.slice(1, -1));
  return there.concat(
    Array.from({ length: repeat - 1 }, (_, turn) =>
      (turn % 2 === 0 ? back : there).slice(1),
    ).flat(),
  );
}

function checkRange({ name, from, to }: SheetTag, shift: number, count: number): void {
  if (from <= to && to + shift < count) return;
  const range = `frames ${from + 1} to ${to + 1}, of ${count}`;
  throw new Error(`the tag "${name}" is for ${range}: export it with no frames left out`);
}

function clipsOf({ frames, meta }: SheetData, timed: readonly ClipFrame[]): Record<string, Clip> {
  const tags = meta.frameTags;
  const place = tagPlacer(frames, tags);
  const clips: Record<string, Clip> = {};
  for (const tag of tags) {
    const found = place(tag);
    const isAlone = tags.every((other) => other === tag || other.name !== tag.name);
    if (found && isAlone) {
      checkRange(tag, found.shift, timed.length);
      const shown = framesOf(tag, found.siblings).map((frame) => timed[frame + found.shift]);
      const value = createClip(shown, { loop: tag.repeat === 0 });
      Object.defineProperty(clips, tag.name, { value, enumerable: true, writable: true });
      continue;
    }
    const fault = isAlone
      ? `the sheet holds several sprites or layers, and doesn't say which the tag "${tag.name}" is for: export each by itself`
      : `the sheet has more than one tag "${tag.name}": give each its own name`;
    // Refused only when asked for, since the rest of the sheet is sound.
    Object.defineProperty(clips, tag.name, {
      configurable: true,
      get(): never {
        throw new Error(fault);
      },
    });
  }
  return clips;
}

export function assembleAseprite(
  data: SheetData,
  frames: Texture[],
  tags?: readonly string[],
): AsepriteSheet {
  if (!data.isInOrder) {
    throw new Error("its frames' names don't tell their order: export the JSON as an array");
  }
  const timed = data.frames.map(({ duration = DEFAULT_MILLISECONDS }, index) => ({
    texture: frames[index],
    seconds: duration / 1000,
  }));
  const clips = clipsOf(data, timed);
  checkNames('tag', tags, clips);
  return { frames, clips, timeline: createClip(timed) };
}
