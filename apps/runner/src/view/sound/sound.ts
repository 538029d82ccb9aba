import { defineSound } from '@playhead/audio';
import { Died, isAirborne, Landed, Scored } from '@playhead/core';
import { distanceOf, isWrecked, paceAt, sphereOf } from '../../sim/course';
import { Blasted, Collected, Crashed, Jumped, Refused, Steered } from '../../sim/events';
import { effects } from './effects';
import { afterglow, overdrive } from './music';

/** A score's chime climbs the chord with its points. */
const SCORE_PITCHES = [1, 4 / 3, 2];

/** What the game sounds like. */
export const sound = defineSound({
  effects,
  tracks: { afterglow, overdrive },
  music: ({ screen }) => (screen === 'playing' ? 'overdrive' : 'afterglow'),
  setup(cues) {
    cues.on(Steered, ({ direction }) => cues.play('steer', { pan: 0.5 * direction }));
    cues.on(Jumped, () => cues.play('jump'));
    cues.on(Landed, () => cues.play('land'));
    cues.on(Scored, ({ points }) => cues.play('score', { pitch: SCORE_PITCHES[points - 1] }));
    cues.on(Collected, ({ gives }) => cues.play(gives));
    cues.on(Crashed, ({ damage }) => cues.play('crash', { volume: 0.55 + 0.15 * damage }));
    cues.on(Blasted, () => cues.play('blast'));
    cues.on(Refused, () => cues.play('refused'));
    cues.on(Died, () => cues.play('wreck'));
    cues.loop('rolling', (world) => {
      const sphere = sphereOf(world);
      const volume = isWrecked(world) || isAirborne(world, sphere) ? 0 : 1;
      return { volume, pitch: 1 + paceAt(world, distanceOf(world, sphere)) };
    });
  },
});
