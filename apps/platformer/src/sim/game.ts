import { collision, defineGame, health, score, since, sleepWhenFar } from '@playhead/core';
import { platformerPhysics } from '@playhead/physics';
import { actions, options } from './actions';
import { groundOf } from './components';
import { invariants } from './invariants';
import { status } from './status';
import { moveShots, steerWatchers } from './systems/aliens';
import { flyBoss, meetBoss } from './systems/boss';
import { dropLoot, finishFainting, meetEnemies } from './systems/combat';
import { bounceOffSprings, moveLifts, touchHazards } from './systems/features';
import { noteLessons } from './systems/lessons';
import { digNextLevel, enterDoor, noteRoom, retryLevel, startFirstLevel } from './systems/levels';
import { revivePartner } from './systems/partners';
import { collectHearts, collectTreasure } from './systems/pickups';
import { attractTreasure, barkOnDash, collectPowers, wearOffPowers } from './systems/powers';
import { dropRocks } from './systems/quakes';
import { steerBeagle, steerEnemies } from './systems/steering';
import { stockRows } from './systems/stocking';
import { RULES, Tuning } from './tuning';

/** Space Beagle. Most systems need no `since`: a cave of rules 1 holds nothing for the newer ones to act on. */
export const game = defineGame({
  id: 'platformer',
  rules: RULES,
  players: { min: 1, max: 2 },
  actions,
  options,
  tuning: Tuning,
  plugins: [
    sleepWhenFar({ distance: (settings) => settings.tuning(Tuning).wakeDistance }),
    health(),
    platformerPhysics({ terrain: groundOf, substeps: 1 }),
    collision(),
    score(),
  ],
  setup: startFirstLevel,
  systems: {
    prepare: [retryLevel, digNextLevel, stockRows, wearOffPowers],
    control: [
      steerBeagle,
      steerEnemies,
      steerWatchers,
      flyBoss,
      dropRocks,
      moveLifts,
      attractTreasure,
    ],
    react: [
      meetEnemies,
      meetBoss,
      barkOnDash,
      moveShots,
      touchHazards,
      bounceOffSprings,
      dropLoot,
      collectTreasure,
      collectHearts,
      collectPowers,
      enterDoor,
    ],
    settle: [noteRoom, revivePartner, finishFainting, since({ rules: 2 }, noteLessons)],
  },
  status,
  boards: { daily: true },
  invariants,
});
