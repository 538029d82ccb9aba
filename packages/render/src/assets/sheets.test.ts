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
});
