import { expect, test } from 'vitest';
import { extendTrack, ribbonOutline } from './ribbon';
import { evenlySpaced } from './spacing';

test('a track holds the last seconds of movement, and shrinks away at rest', () => {
  const track = [];
  for (let time = 0; time <= 5; time++) extendTrack(track, { x: time, y: 0 }, time, 2);
  expect(track.map(({ x }) => x)).toEqual([3, 4, 5]);
  extendTrack(track, { x: 5, y: 0 }, 7, 2);
  expect(ribbonOutline(track, 8)).toEqual([]);
});

test('a ribbon tapers from its full width at the head to a point', () => {
  const track = [0, 10, 20].map((x) => ({ x, y: 0, time: x }));
  expect(ribbonOutline(track, 8).map(({ x, y }) => `${x},${y}`)).toEqual([
    '0,0',
    '10,-2',
    '20,-4',
    '20,4',
    '10,2',
  ]);
});

test('dots keep their spacing round corners and over repeated points', () => {
  const corner = { x: 15, y: 0 };
  const dots = [...evenlySpaced([{ x: 0, y: 0 }, corner, corner, { x: 15, y: 20 }], 10)];
  expect(dots.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '10,0', '15,5', '15,15']);
});
