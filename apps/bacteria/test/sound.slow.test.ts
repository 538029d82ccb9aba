import { findSoundFaults } from '@playhead/audio';
import { expect, test } from 'vitest';
import { sound } from '../src/view/sound/sound';

test('no effect or track is too faint, clips or clicks', () => {
  expect(findSoundFaults(sound, { peakAbove: 0.1 })).toEqual([]);
});
