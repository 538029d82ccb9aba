import { createSim, defineGame } from '@playhead/core';
import { expect, test } from 'vitest';
import { defineSound, findSoundFaults, listenFor, panAt, synth } from '../index';

const game = defineGame({
  id: 'still',
  actions: {},
  status: () => ({ phase: 'playing', score: 0 }),
});
const beep = (volume) => synth({ wave: 'sine', pitch: 440, seconds: 0.1, volume });

test('a beat starts at once, follows its period, and waits while it has none', () => {
  const beats = (period) => {
    const sound = defineSound({
      effects: { beep: beep(0.5) },
      setup: (cues) => cues.onBeat(period, () => cues.play('beep')),
    });
    return listenFor(sound, createSim(game, { seed: 1 }), 110).length;
  };
  expect([beats(() => 1), beats(() => 0.25), beats(() => undefined)]).toEqual([2, 8, 0]);
});

test('a faint effect is named, and a sound one is not', () => {
  const faults = findSoundFaults({ effects: { good: beep(0.5), faint: beep(0.001) } });
  expect(faults).toEqual([expect.stringContaining('"faint" is too faint')]);
});

test('pan follows the place, and never reaches one ear alone', () => {
  expect([-50, 100, 150, 200, 900].map((x) => panAt(x, 100, 200))).toEqual([
    -0.6, -0.6, 0, 0.6, 0.6,
  ]);
});
