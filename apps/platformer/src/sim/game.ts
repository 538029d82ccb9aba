import {
  cellsWithin,
  collision,
  defineGame,
  farSleepers,
  Health,
  health,
  Position,
  type ReadonlyWorld,
  Score,
  type Status,
  score,
  sleepWhenFar,
  type Vector,
} from '@playhead/core';
import { platformerPhysics } from '@playhead/physics';
import { actions, options } from './actions';
import { beagleOf, caveOf, Enemy, Visit } from './components';
import { dropLoot, finishFainting, meetEnemies } from './systems/combat';
import { digNextLevel, enterDoor, noteRoom, retryLevel, startFirstLevel } from './systems/levels';
import { collectHearts, collectTreasure } from './systems/pickups';
import { steerBeagle, steerEnemies } from './systems/steering';
import { stockRows } from './systems/stocking';
import { Tuning } from './tuning';

/** How a run stands. */
export interface BeagleStatus extends Status {
  readonly level: number;
  readonly hearts: number;
  readonly maxHearts: number;
  /** The beagle's centre, in world units: 16 to a tile. */
  readonly player: Vector;
  /** How many are left in the level. */
  readonly enemies: number;
}

function status(world: ReadonlyWorld): BeagleStatus {
  const beagle = beagleOf(world);
  const { current, max } = world.get(beagle, Health);
  const { stage, enemies } = world.resource(Visit);
  return {
    phase: stage === 'over' ? 'lost' : 'playing',
    score: world.resource(Score).points,
    level: caveOf(world).level.number,
    hearts: current,
    maxHearts: max,
    player: world.get(beagle, Position),
    enemies,
  };
}

/** Space Beagle. */
export const game = defineGame({
  id: 'platformer',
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
    settle: [noteRoom, finishFainting],
  },
  status,
  invariants: {
    'the beagle is never inside rock': (world) => {
      const { x, y } = world.get(beagleOf(world), Position);
      return (
        cellsWithin(caveOf(world).grid, { x: x - 6, y: y - 10, width: 12, height: 20 }).length === 0
      );
    },
    'hearts are between none and full': (world) => {
      const { current, max } = world.get(beagleOf(world), Health);
      return current >= 0 && current <= max;
    },
    'no more enemies live than are counted': (world) =>
      world.resource(Visit).enemies >=
      world.query(Enemy).length +
        farSleepers(world).filter((entity) => world.has(entity, Enemy)).length,
  },
});
