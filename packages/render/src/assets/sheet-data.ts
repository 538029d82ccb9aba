import * as v from 'valibot';

// TexturePacker and Aseprite write the same JSON, each with a few fields of its own.

const count = v.pipe(v.number(), v.minValue(0));
const length = v.pipe(v.number(), v.minValue(1));
const Box = v.object({ x: count, y: count, w: length, h: length });
const Point = v.object({ x: v.number(), y: v.number() });
const numeral = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number());

const FrameEntry = v.object({
  filename: v.string(),
  frame: Box,
  rotated: v.optional(v.boolean()),
  trimmed: v.optional(v.boolean()),
  spriteSourceSize: v.optional(Box),
  sourceSize: v.optional(v.object({ w: length, h: length })),
  anchor: v.optional(Point),
  pivot: v.optional(Point),
  duration: v.optional(length),
});

const Tag = v.object({
  name: v.string(),
  from: v.pipe(count, v.integer()),
  to: v.pipe(count, v.integer()),
  direction: v.optional(
    v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
    'forward',
  ),
  repeat: v.optional(v.pipe(numeral, v.integer(), v.minValue(0), v.maxValue(65_535)), 0),
});

const Sheet = v.object({
  frames: v.pipe(v.array(FrameEntry), v.minLength(1)),
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      scale: v.optional(v.pipe(numeral, v.minValue(0.01)), 1),
      frameTags: v.optional(v.array(Tag), []),
    }),
    {},
  ),
});

export type SheetData = v.InferOutput<typeof Sheet> & {
  /** Whether the frames are known to be in the order in which they were saved. */
  readonly isInOrder: boolean;
};
export type SheetFrame = v.InferOutput<typeof FrameEntry>;
export type SheetTag = v.InferOutput<typeof Tag>;

/** Aseprite's inner padding is counted in `frame`, but not in `spriteSourceSize`. */
function withoutPadding(given: SheetFrame): SheetFrame {
  const { x, y, w, h } = given.frame;
  const art = given.spriteSourceSize ?? given.frame;
  const padding = (w - art.w) / 2;
  if (padding <= 0 || !Number.isInteger(padding) || h - art.h !== w - art.w) return given;
  return { ...given, frame: { x: x + padding, y: y + padding, w: art.w, h: art.h } };
}

/**
 * JavaScript moves the keys that are plain numbers, such as `10` but not `09`, to the front of a
 * hash. The number in each name then gives the order, unless two are the same.
 */
function savedOrder(names: string[]): string[] | undefined {
  if (!names.some((name) => /^(0|[1-9]\d*)$/.test(name))) return names;
  const byNumber = new Map(names.map((name) => [Number(name.match(/\d+/g)?.at(-1)), name]));
  if (byNumber.size < names.length || byNumber.has(Number.NaN)) return undefined;
  return [...byNumber].sort(([a], [b]) => a - b).map(([, name]) => name);
}

/** Checks a sheet's JSON, and gives its frames as a list, whether it was saved as a hash or not. */
export function readSheetData(json: unknown): SheetData {
  if (!v.is(v.looseObject({ frames: v.record(v.string(), v.unknown()) }), json)) {
    throw new Error('it has no "frames": export it as JSON, either hash or array');
  }
  const names = Object.keys(json.frames);
  const order = savedOrder(names);
  const frames = Array.isArray(json.frames)
    ? json.frames
    : (order ?? names).map((filename) => Object.assign({ filename }, json.frames[filename]));
  const result = v.safeParse(Sheet, { ...json, frames }, { abortEarly: true });
  if (result.success) {
    const { output } = result;
    return { ...output, frames: output.frames.map(withoutPadding), isInOrder: order !== undefined };
  }
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
}

/** Throws unless a sheet has every name that the game's types promise. */
export function checkNames(
  kind: string,
  wanted: readonly string[] = [],
  found: Readonly<Record<string, unknown>>,
): void {
  const missing = wanted.find((name) => !(Object.hasOwn(found, name) && found[name]));
  if (missing === undefined) return;
  const names = Object.keys(found).slice(0, 30).join(', ') || 'none';
  throw new Error(`it has no ${kind} "${missing}"; it has ${names}`);
}
