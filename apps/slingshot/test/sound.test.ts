import { measureSound } from '@playhead/audio';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';
import { waltz } from '../src/view/sound/music';

test('every effect is audible, and none clips', () => {
  for (const [name, effect] of Object.entries(effects)) {
    const { peak } = measureSound(effect);
    expect(peak, name).toBeGreaterThan(0.1);
    expect(peak, name).toBeLessThan(1);
  }
});

test('the waltz is 48 bars long, and loops without a click', () => {
  const { seconds, seam } = measureSound(waltz);
  expect(seconds).toBeCloseTo((48 * 3 * 60) / 168, 2);
  expect(seam).toBeLessThan(0.01);
});
