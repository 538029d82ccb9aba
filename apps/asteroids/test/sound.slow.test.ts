import { findSoundFaults, measureSound } from '@playhead/audio';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';
import { tracks } from '../src/view/sound/music';

test.each([
  ['title', 16, 96],
  ['battle', 24, 138],
  ['frontier', 16, 126],
  ['boss', 16, 160],
] as const)(
  'the %s track is %i bars that loop cleanly at the common loudness',
  (name, bars, bpm) => {
    const { seconds, loudness, peak, seam } = measureSound(tracks[name]);
    expect(seconds).toBeCloseTo((bars * 4 * 60) / bpm, 3);
    expect(loudness).toBeCloseTo(-20, 1);
    expect(peak).toBeLessThan(0.9);
    expect(seam).toBeLessThan(0.01);
  },
);

test('no effect is too faint, clips or clicks', () => {
  expect(findSoundFaults({ effects }, { loudnessAbove: -30 })).toEqual([]);
});

test('a bigger blast is longer and stronger', () => {
  const { smallBlast, mediumBlast, largeBlast, shipBlast } = effects;
  const blasts = [smallBlast, mediumBlast, largeBlast, shipBlast].map(measureSound);
  for (let i = 1; i < blasts.length; i++) {
    expect(blasts[i].seconds).toBeGreaterThan(blasts[i - 1].seconds);
    expect(blasts[i].peak).toBeGreaterThan(blasts[i - 1].peak);
  }
});

test('the engine and the saucer loop, and stay below the music', () => {
  for (const steady of [effects.engine, effects.saucerHum]) {
    expect(steady.isLoop).toBe(true);
    expect(measureSound(steady).loudness).toBeLessThan(-20);
  }
});
