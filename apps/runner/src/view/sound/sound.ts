import { defineSound } from '@playhead/audio';
import { Died, isAirborne, Landed, type ReadonlyWorld, Scored } from '@playhead/core';
import { distanceOf, isWrecked, paceAt, sphereOf } from '../../sim/course';
import {
  Blasted,
  Collected,
  Crashed,
  Jumped,
  LegReached,
  NearlyHit,
  Refused,
  ShieldBroke,
  Sprang,
  Steered,
} from '../../sim/events';
import { districtOf, legAt } from '../../sim/legs';
import { effects } from './effects';
import { afterglow, overdrive, wilds } from './music';

/** A score's chime climbs the chord with its points. */
const SCORE_PITCHES = [1, 4 / 3, 2];

const TRACKS = {
  strip: 'overdrive',
  city: 'overdrive',
  forest: 'wilds',
  glacier: 'wilds',
} as const;

function trackOf(world: ReadonlyWorld): 'overdrive' | 'wilds' {
  return TRACKS[districtOf(legAt(world, distanceOf(world, sphereOf(world))))];
}

/** What the game sounds like. */
export const sound = defineSound({
  effects,
  tracks: { afterglow, overdrive, wilds },
  music: ({ screen, world }) => (screen === 'playing' ? trackOf(world) : 'afterglow'),
  setup(cues) {
    cues.on(Steered, ({ direction }) => cues.play('steer', { pan: 0.5 * direction }));
    cues.on(Jumped, () => cues.play('jump'));
    cues.on(Landed, () => cues.play('land'));
    cues.on(Scored, ({ points }) =>
      cues.play('score', { pitch: SCORE_PITCHES[Math.min(3, points) - 1] }),
    );
    cues.on(Collected, ({ gives }) => cues.play(gives));
    cues.on(Crashed, ({ damage }) => cues.play('crash', { volume: 0.55 + 0.15 * damage }));
    cues.on(Blasted, () => cues.play('blast'));
    cues.on(Refused, () => cues.play('refused'));
    cues.on(NearlyHit, ({ count, needed }) =>
      cues.play('nearMiss', { pitch: 0.8 + (0.5 * count) / needed }),
    );
    cues.on(Sprang, () => cues.play('spring'));
    cues.on(ShieldBroke, () => cues.play('shieldBroke'));
    cues.on(LegReached, () => cues.play('gate'));
    cues.on(Died, () => cues.play('wreck'));
    cues.loop('rolling', (world) => {
      const sphere = sphereOf(world);
      const volume = isWrecked(world) || isAirborne(world, sphere) ? 0 : 1;
      return { volume, pitch: 1 + paceAt(world, distanceOf(world, sphere)) };
    });
  },
});
