import { expect, test } from 'vitest';
import { assembleAseprite } from './aseprite-clips';
import { assembleAtlas } from './atlas-frames';
import { readSheetData } from './sheet-data';

const frame = (index) => ({
  frame: { x: 8 * index, y: 0, w: 8, h: 8 },
  duration: 50 * (index + 1),
});
const names = ['d', 'c', 'b', 'a'];
const hash = Object.fromEntries(names.map((name, index) => [name, frame(index)]));
const array = names.map((filename, index) => ({ filename, ...frame(index) }));
const textures = names.map((_, index) => ({ index }));
const shown = (clip) => clip.frames.map(({ texture }) => texture.index).join('');

function sheet(tag, tags) {
  const meta = { frameTags: [{ name: 'run', from: 1, to: 3, ...tag }] };
  return assembleAseprite(readSheetData({ frames: hash, meta }), textures, tags);
}

test('a hash and an array give the same frames, in the same order', () => {
  expect(readSheetData({ frames: hash })).toEqual(readSheetData({ frames: array }));
});

test.each([
  ['forward', undefined, '123', true],
  ['reverse', undefined, '321', true],
  ['pingpong', undefined, '1232', true],
  ['pingpong_reverse', undefined, '3212', true],
  ['forward', '1', '123', false],
  ['reverse', '2', '321321', false],
  ['pingpong', '3', '1232123', false],
])('a %s tag repeated %s times plays %s', (direction, repeat, order, loop) => {
  const { run } = sheet({ direction, repeat }).clips;
  expect([shown(run), run.loop]).toEqual([order, loop]);
});

test('each frame keeps its own duration', () => {
  const { clips, timeline } = sheet({});
  expect(clips.run.frames.map(({ seconds }) => seconds)).toEqual([0.1, 0.15, 0.2]);
  expect(timeline.seconds).toBeCloseTo(0.5);
});

test("an atlas's animations become clips", () => {
  const data = readSheetData({ frames: array, animations: { spin: ['a', 'd'] } });
  const { frames, clips } = assembleAtlas(data, textures, { frameSeconds: 0.25 });
  expect([frames.b.index, shown(clips.spin), clips.spin.seconds]).toEqual([2, '30', 0.5]);
});

test('a faulty sheet is refused with the cause', () => {
  expect(() => sheet({}, ['jump'])).toThrow('it has no tag "jump"; it has run');
  expect(() => sheet({ to: 4 })).toThrow('the tag "run" is for frames 2 to 5, of 4');
  expect(() => sheet({ direction: 'up' })).toThrow('meta.frameTags.0.direction');
  expect(() => readSheetData({ textures: [] })).toThrow('it has no "frames"');
  expect(() => readSheetData({ frames: { a: { frame: { x: 0 } } } })).toThrow('frames.0.frame.y');
  const data = readSheetData({ frames: hash, animations: { spin: ['e'] } });
  expect(() => assembleAtlas(data, textures, {})).toThrow('it has no frame "e"');
  const empty = readSheetData({ frames: hash, animations: { spin: [] } });
  expect(() => assembleAtlas(empty, textures, {})).toThrow('the animation "spin" has no frames');
});

/** A sheet from its frames' names, and its tags as `[name, from, to, more]`. */
function exported(filenames, tags, wanted) {
  const frames = Object.fromEntries(filenames.map((name, index) => [name, frame(index)]));
  const frameTags = tags.map(([name, from, to, more]) => ({ name, from, to, ...more }));
  const data = readSheetData({ frames, meta: { frameTags } });
  const cut = data.frames.map(({ frame: { x } }) => ({ index: x / 8 }));
  return assembleAseprite(data, cut, wanted).clips;
}
const numbered = (title, count) =>
  Array.from({ length: count }, (_, index) => `${title} ${index}.aseprite`);

test('inner padding is cut from a frame, so that its art lies where its source size says', () => {
  const padded = {
    frame: { x: 10, y: 0, w: 8, h: 7 },
    spriteSourceSize: { x: 3, y: 2, w: 6, h: 5 },
  };
  expect(readSheetData({ frames: { padded } }).frames[0].frame).toEqual({
    x: 11,
    y: 1,
    w: 6,
    h: 5,
  });
});

test('a hash whose frames are named by number keeps the order of the timeline', () => {
  const twelve = Array.from({ length: 12 }, (_, index) => `${index}`.padStart(2, '0'));
  expect(shown(exported(twelve, [['run', 0, 3]]).run)).toBe('0123');
  expect(shown(exported(['run0', 'run1', '2'], [['run', 0, 1]]).run)).toBe('01');
  expect(() => exported(['run0', 'run1', '0'], [])).toThrow('export the JSON as an array');
});

test('with two sprites in a sheet, each tag plays the frames of its own', () => {
  const both = [...numbered('hero', 4), ...numbered('slime', 3)];
  const clips = exported(both, [
    ['idle', 0, 1],
    ['run', 2, 3],
    ['ooze', 0, 2],
  ]);
  expect(Object.values(clips).map(shown)).toEqual(['01', '23', '456']);
});

test('a tag that might be for either of two sprites is refused', () => {
  const both = [...numbered('hero', 4), ...numbered('slime', 4)];
  const tags = [
    ['idle', 0, 1],
    ['ooze', 2, 3],
  ];
  expect(() => exported(both, tags, ['ooze'])).toThrow('several sprites or layers');
  expect(() => exported(both, tags).ooze).toThrow('which the tag "ooze" is for');
});

test('with Split Tags, a tag plays the frames that are named for it', () => {
  const split = [
    ...numbered('hero #run', 3),
    ...numbered('hero #fast run', 2),
    'hero #hit1.aseprite',
  ];
  const clips = exported(split, [
    ['run', 2, 4],
    ['fast run', 3, 4],
    ['hit1', 9, 9],
  ]);
  expect(Object.values(clips).map(shown)).toEqual(['012', '34', '5']);
});

test('frames that are named by tag, but not split, keep their places', () => {
  const clips = exported(
    ['all_0', 'blink_0', 'all_2', '_3'],
    [
      ['all', 0, 2],
      ['blink', 1, 1],
    ],
  );
  expect(Object.values(clips).map(shown)).toEqual(['012', '1']);
});

test('a name that two tags share is refused when it is used, and spoils no other', () => {
  const tags = [
    ['Tag', 0, 0],
    ['run', 1, 2],
    ['Tag', 3, 3],
  ];
  expect(shown(exported(numbered('hero', 4), tags, ['run']).run)).toBe('12');
  expect(() => exported(numbered('hero', 4), tags, ['Tag'])).toThrow('more than one tag "Tag"');
});

test.each([
  ['forward', 'forward', 2, '0121234'],
  ['reverse', 'forward', 2, '4321210'],
  ['forward', 'pingpong', 3, '0121234'],
  ['forward', 'reverse', 1, '02134'],
  ['forward', 'forward', undefined, '01234'],
])('a %s tag round a %s one repeated %s times plays %s', (outer, direction, repeat, order) => {
  const tags = [
    ['attack', 0, 4, { direction: outer }],
    ['spin', 1, 2, { direction, repeat }],
  ];
  expect(shown(exported(numbered('hero', 5), tags).attack)).toBe(order);
});

test('repeats that multiply past the limit are refused', () => {
  const tags = [
    ['outer', 0, 2, { repeat: 60_000 }],
    ['inner', 1, 2, { repeat: 100 }],
  ];
  expect(() => exported(numbered('hero', 3), tags)).toThrow('past the limit of 1000000 frames');
});
