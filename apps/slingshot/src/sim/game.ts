import { defineGame, health, lifetime, pooling, score } from '@playhead/core';
import { physics } from '@playhead/physics';
import { actions } from './actions';
import { invariants } from './invariants';
import { options } from './levels/levels';
import { Droplet } from './prefabs';
import { status } from './status';
import { swellBalloons } from './systems/balloon';
import { burstBombs } from './systems/bomb';
import { buildLevel } from './systems/build-level';
import { dropBoulder } from './systems/drop-boulder';
import { stallHomingStars, steerHomingStars } from './systems/homing';
import { crushEnemies, hitDirectly, landProjectiles, shatterBlocks } from './systems/impacts';
import { fireLasers } from './systems/laser';
import { clearStrays, slowRollers, trackProjectiles } from './systems/motion';
import { moveBarriers } from './systems/move-barriers';
import { splitStars } from './systems/multi';
import { openRound, referee, timeCalm } from './systems/referee';
import { rainStars } from './systems/shower';
import { workSling } from './systems/work-sling';
import { Tuning } from './tuning';

/** Shooting Stars: a slingshot puzzle in ten levels. */
export const game = defineGame({
  id: 'slingshot',
  actions,
  options,
  tuning: Tuning,
  capacity: 512,
  plugins: [
    physics({ gravity: (settings) => ({ x: 0, y: settings.tuning(Tuning).gravity }) }),
    health(),
    lifetime(),
    score(),
    pooling((settings) => [[Droplet, settings.tuning(Tuning).shower.drops]]),
  ],
  setup(world): void {
    buildLevel(world);
    openRound(world);
  },
  systems: {
    control: [
      workSling,
      dropBoulder,
      splitStars,
      steerHomingStars,
      swellBalloons,
      rainStars,
      moveBarriers,
      slowRollers,
      trackProjectiles,
    ],
    react: [
      hitDirectly,
      crushEnemies,
      shatterBlocks,
      landProjectiles,
      stallHomingStars,
      burstBombs,
      fireLasers,
      clearStrays,
    ],
    settle: [timeCalm, referee],
  },
  status,
  invariants,
});
