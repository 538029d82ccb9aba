import { collision, defineGame, health, score, sleepWhenFar } from '@playhead/core';
import { platformerPhysics } from '@playhead/physics';
import { actions, options } from './actions';
import { caveOf } from './components';
import { invariants } from './invariants';
import { status } from './status';
import { dropLoot, finishFainting, meetEnemies } from './systems/combat';
import { digNextLevel, enterDoor, noteRoom, retryLevel, startFirstLevel } from './systems/levels';
import { revivePartner } from './systems/partners';
import { collectHearts, collectTreasure } from './systems/pickups';
import { steerBeagle, steerEnemies } from './systems/steering';
import { stockRows } from './systems/stocking';
import { Tuning } from './tuning';

/** Space Beagle. */
export const game = defineGame({
  id: 'platformer',
  players: { min: 1, max: 2 },
  actions,
  options,
  tuning: Tuning,
  plugins: [
    sleepWhenFar({ distance: (settings) => settings.tuning(Tuning).wakeDistance }),
    health(),
    platformerPhysics({ terrain: caveOf, substeps: 1 }),
    collision(),
    score(),
  ],
  setup: startFirstLevel,
  systems: {
    prepare: [retryLevel, digNextLevel, stockRows],
    control: [steerBeagle, steerEnemies],
    react: [meetEnemies, dropLoot, collectTreasure, collectHearts, enterDoor],
    settle: [noteRoom, revivePartner, finishFainting],
  },
  status,
  boards: { daily: true },
  invariants,
});
