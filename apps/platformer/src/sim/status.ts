import {
  Health,
  Position,
  type ReadonlyWorld,
  Score,
  type Status,
  scoreOf,
  type Vector,
} from '@playhead/core';
import { beagleOf, caveOf, Visit } from './components';

/** How a run stands. */
export interface BeagleStatus extends Status {
  readonly level: number;
  readonly hearts: number;
  readonly maxHearts: number;
  /** The beagle's centre, in world units: 16 to a tile. */
  readonly player: Vector;
  /** How many are left in the level. */
  readonly enemies: number;
  /** How each stands, where two play. `hearts` and `player` above are then player 0's. */
  readonly players?: readonly { score: number; hearts: number }[];
}

/** Reads the status off a world. */
export function status(world: ReadonlyWorld): BeagleStatus {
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
    ...(world.players > 1 && {
      players: [0, 1].map((player) => ({
        score: scoreOf(world, player),
        hearts: world.get(beagleOf(world, player), Health).current,
      })),
    }),
  };
}
