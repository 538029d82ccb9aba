import { findSoundFaults, measureSound } from '@playhead/audio';
import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';
import { game, generateLevel } from '../src';
import { sound } from '../src/view/sound/sound';

test.each(Object.entries(sound.tracks))(
  'the track %s is long, unclipped and loops with no click',
  (_, track) => {
    const { seconds, peak, seam } = measureSound(track);
    expect(seconds).toBeGreaterThan(30);
    expect(peak).toBeLessThan(1);
    expect(seam).toBeLessThan(0.01);
  },
);

test('no effect is too faint, clips or clicks', () => {
  expect(findSoundFaults({ effects: sound.effects })).toEqual([]);
});

test('a level plays its own track, and menus always play theirs', () => {
  const { world } = createSim(game, { seed: 3 });
  expect(sound.music({ screen: 'playing', world })).toBe(generateLevel(3, 1).track);
  for (const screen of ['title', 'paused', 'over'])
    expect(sound.music({ screen, world })).toBe('orbit');
});
