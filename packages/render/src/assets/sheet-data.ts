import * as v from 'valibot';

// TexturePacker and Aseprite write the same JSON, each with a few fields of its own.

const count = v.pipe(v.number(), v.minValue(0));
const length = v.pipe(v.number(), v.minValue(1));
const Box = v.object({ x: count, y: count, w: length, h: length });
const Point = v.object({ x: v.number(), y: v.number() });
const numeral = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number());

const Frame = v.object({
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
  frames: v.pipe(v.array(Frame), v.minLength(1)),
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

export type SheetData = v.InferOutput<typeof Sheet>;
export type SheetFrame = v.InferOutput<typeof Frame>;
export type SheetTag = v.InferOutput<typeof Tag>;

/** Checks a sheet's JSON, and gives its frames as a list, whether it was saved as a hash or not. */
export function readSheetData(json: unknown): SheetData {
  if (!v.is(v.looseObject({ frames: v.record(v.string(), v.unknown()) }), json)) {
    throw new Error('it has no "frames": export it as JSON, either hash or array');
  }
  const frames = Array.isArray(json.frames)
    ? json.frames
    : Object.entries(json.frames).map(([filename, frame]) => Object.assign({ filename }, frame));
  const result = v.safeParse(Sheet, { ...json, frames }, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
}

/** Throws unless a sheet has every name that the game's types promise. */
export function checkNames(kind: string, wanted: readonly string[] = [], found: object): void {
  const missing = wanted.find((name) => !Object.hasOwn(found, name));
  if (missing === undefined) return;
  const names = Object.keys(found).slice(0, 30).join(', ') || 'none';
  throw new Error(`it has no ${kind} "${missing}"; it has ${names}`);
}
