import { findSoundFaults, measureSound } from '@playhead/audio';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';
import { sleighRide, trailSong, waltz } from '../src/view/sound/music';

test('no effect is too faint, clips or clicks', () => {
  expect(findSoundFaults({ effects }, { peakAbove: 0.1 })).toEqual([]);
});

test('the waltz is 48 bars long, and loops without a click', () => {
  const { seconds, seam } = measureSound(waltz);
  expect(seconds).toBeCloseTo((48 * 3 * 60) / 168, 2);
  expect(seam).toBeLessThan(0.01);
});

test.runIf(process.env.SWEEP)(
  "the later worlds' songs are as loud as the rest, and loop without a click",
  { timeout: 60_000 },
  () => {
    for (const track of [sleighRide, trailSong]) {
      const { loudness, seam, peak } = measureSound(track);
      expect(loudness).toBeCloseTo(-20, 0);
      expect(seam).toBeLessThan(0.01);
      expect(peak).toBeLessThan(1);
    }
  },
);
