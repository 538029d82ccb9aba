import type { SheetFrame, SheetTag } from './sheet-data';

// A tag counts frames along its own sprite's timeline, which is the sheet's order only when the
// sheet holds that one timeline, whole. The frames' names are all that tells when it doesn't.

/** Where a tag's frames are in its sheet. */
export interface TagPlace {
  /** What to add to a frame's number on the timeline, to find it in the sheet. */
  readonly shift: number;
  /** The tags of the same sprite. */
  readonly siblings: readonly SheetTag[];
}

/** Frames that follow one another, under one title and with rising numbers. */
interface Series {
  readonly title: string;
  readonly start: number;
  length: number;
}

function seriesOf(frames: readonly SheetFrame[]): Series[] {
  const all: Series[] = [];
  let previous = Number.NaN;
  for (const [start, { filename }] of frames.entries()) {
    const name = filename.replace(/\.[a-z]\w*$/i, '');
    const ending = /(?:^|[ _./-])(\d+)$/.exec(name);
    const title = name.slice(0, ending?.index);
    const number = Number(ending?.[1]);
    const last = all.at(-1);
    if (last?.title === title && number > previous) last.length++;
    else all.push({ title, start, length: 1 });
    previous = number;
  }
  return all;
}

/** The longest of the tags' names that a title ends with. */
function tagNameIn({ title }: Series, tags: readonly SheetTag[]): string | undefined {
  return tags
    .map(({ name }) => name)
    .filter((name) => title.endsWith(name) && /(^|[ #_./-])$/.test(title.slice(0, -name.length)))
    .sort((a, b) => b.length - a.length)[0];
}

/** Aseprite lists each sprite's tags by their first frames, and the longer of two first. */
function bySprite(tags: readonly SheetTag[]): SheetTag[][] {
  const sprites: SheetTag[][] = [];
  for (const [index, tag] of tags.entries()) {
    const before = tags[index - 1];
    const follows = before && (tag.from - before.from || before.to - tag.to) > 0;
    if (follows) sprites[sprites.length - 1].push(tag);
    else sprites.push([tag]);
  }
  return sprites;
}

/** Gives a function that finds a tag's frames, if the sheet tells which they are. */
export function tagPlacer(
  frames: readonly SheetFrame[],
  tags: readonly SheetTag[],
): (tag: SheetTag) => TagPlace | undefined {
  const series = seriesOf(frames);
  const names = series.map((each) => tagNameIn(each, tags));
  const sprites = bySprite(tags);
  const spriteOf = (tag: SheetTag): number => sprites.findIndex((each) => each.includes(tag));
  const namedFor = ({ name, from, to }: SheetTag): Series[] =>
    series.filter(({ length }, index) => names[index] === name && length === to - from + 1);
  const isSplitByTag = tags.every((tag) => namedFor(tag).length > 0);
  const longest = series.reduce((most, { length }) => Math.max(most, length), 0);
  const hasSeveralTimelines =
    series.length > 1 &&
    longest > 1 &&
    names.every((name) => name === undefined) &&
    tags.every(({ to }) => to < longest);
  const isOneListEach =
    sprites.length === series.length &&
    sprites.every((list, index) => list.every(({ to }) => to < series[index].length));

  return (tag) => {
    const siblings = sprites[spriteOf(tag)];
    if (isSplitByTag) {
      const [own, ...others] = namedFor(tag);
      return others.length === 0 ? { shift: own.start - tag.from, siblings } : undefined;
    }
    if (!hasSeveralTimelines) return { shift: 0, siblings: tags };
    return isOneListEach ? { shift: series[spriteOf(tag)].start, siblings } : undefined;
  };
}
