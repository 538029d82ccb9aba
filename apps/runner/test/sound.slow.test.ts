import { findSoundFaults, listenFor, measureSound } from '@playhead/audio';
import { stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';
import { afterglow, overdrive, wilds } from '../src/view/sound/music';
import { sound } from '../src/view/sound/sound';
import { onEmptyRoad } from './empty-road';

test('the slow track plays on the menus, and the fast one in play', () => {
  const { world } = onEmptyRoad();
  const tracks = ['title', 'paused', 'over', 'playing'].map((screen) =>
    sound.music({ screen, world }),
  );
  expect(tracks).toEqual(['afterglow', 'afterglow', 'afterglow', 'overdrive']);
});

test('the forest has a track of its own', () => {
  const sim = onEmptyRoad({ speed: 1000 });
  stepUntil(sim, () => sim.status().distance > 3500);
  expect(sound.music({ screen: 'playing', world: sim.world })).toBe('wilds');
});

test.each([
  ['slow', afterglow, 16, 80],
  ['fast', overdrive, 24, 148],
  ['wild', wilds, 16, 148],
])('the %s track loops cleanly at the common loudness', (_, track, bars, bpm) => {
  const { seconds, loudness, peak, seam } = measureSound(track);
  expect(seconds).toBeCloseTo((bars * 4 * 60) / bpm, 3);
  expect(loudness).toBeCloseTo(-20, 0);
  expect(peak).toBeLessThan(0.9);
  expect(seam).toBeLessThan(0.01);
});

test('no effect is too faint, clips or clicks', () => {
  const { rolling, ...once } = effects;
  expect(findSoundFaults({ effects: once }, { loudnessAbove: -32 })).toEqual([]);
  expect(findSoundFaults({ effects: { rolling } }, { loudnessAbove: -40 })).toEqual([]);
});

test.each([
  [['health'], { orb: { gives: 'health' } }],
  [['ability'], { orb: { gives: 'ability' } }],
  [['shield'], { orb: { gives: 'shield' } }],
  [['star'], { orb: { gives: 'star' } }],
  [['crash'], { obstacle: { lanes: 1 } }],
  [['crash', 'wreck'], { obstacle: { lanes: 1 }, health: 1 }],
])('%s is heard on meeting %j', (expected, road) => {
  expect(listenFor(sound, onEmptyRoad(road), 180)).toEqual(expected);
});
