import { measureSound } from '@playhead/audio';
import { expect, test } from 'vitest';
import { effects } from '../src/view/sound/effects';

test.each(Object.entries(effects))('the effect "%s" is audible and does not clip', (_, effect) => {
  const { peak } = measureSound(effect);
  expect(peak).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(1);
});
