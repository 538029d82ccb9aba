import { defineGame, health, lifetime, pooling, score, since } from '@playhead/core';
import { physics } from '@playhead/physics';
import { actions } from './actions';
import { CustomLevelSchema } from './format/level';
import { invariants } from './invariants';
import { options } from './levels/levels';
import { Droplet } from './prefabs';
import { setsRecord, status } from './status';
import { swellBalloons } from './systems/balloon';
import { burnFuses, burstBombs, lightKegs } from './systems/blasts';
import { buildLevel } from './systems/build-level';
import { blowWind, passGates } from './systems/currents';
import { cutRopes } from './systems/cut-ropes';
import { dropBoulder } from './systems/drop-boulder';
import { stallHomingStars, steerHomingStars } from './systems/homing';
import { crushEnemies, hitDirectly, landProjectiles, shatterBlocks } from './systems/impacts';
import { fireLasers } from './systems/laser';
import { clearStrays, slowRollers, trackProjectiles } from './systems/motion';
import { splitStars } from './systems/multi';
import { flyFliers, moveBarriers } from './systems/patrols';
import { openRound, referee, skipTour, timeCalm } from './systems/referee';
import { rainStars } from './systems/shower';
import { workSling } from './systems/work-sling';
import { Tuning } from './tuning';

/** Shooting Stars: a slingshot puzzle in thirty levels, or in one that a player has made. */
export const game = defineGame({
  id: 'slingshot',
  rules: 2,
  actions,
  options,
  data: CustomLevelSchema,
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
      since({ rules: 2 }, skipTour),
      workSling,
      dropBoulder,
      splitStars,
      steerHomingStars,
      swellBalloons,
      rainStars,
      moveBarriers,
      since({ rules: 2 }, flyFliers),
      since({ rules: 2 }, blowWind),
      since({ rules: 2 }, passGates),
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
      since({ rules: 2 }, burnFuses),
      since({ rules: 2 }, cutRopes),
      fireLasers,
      clearStrays,
    ],
    settle: [since({ rules: 2 }, lightKegs), timeCalm, referee],
  },
  status,
  setsRecord,
  boards: { needsWin: true },
  invariants,
});
