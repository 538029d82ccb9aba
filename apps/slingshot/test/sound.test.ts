import { findSoundFaults, measureSound } from '@playhead/audio';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';
import { waltz } from '../src/view/sound/music';

test('no effect is too faint, clips or clicks', () => {
  expect(findSoundFaults({ effects }, { peakAbove: 0.1 })).toEqual([]);
});

test('the waltz is 48 bars long, and loops without a click', () => {
  const { seconds, seam } = measureSound(waltz);
  expect(seconds).toBeCloseTo((48 * 3 * 60) / 168, 2);
  expect(seam).toBeLessThan(0.01);
});
