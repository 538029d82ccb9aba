import { type Bot, clamp, Rotation, shortestWay } from '@playhead/core';
import { makePlan } from './bot/plan';
import type { actions } from './sim/actions';
import { shipOf } from './sim/players';
import { Tuning } from './sim/tuning';

/** Plans afresh on every tick, and aims exactly. */
export function createBot(player = 0): Bot<typeof actions> {
  return ({ world }) => {
    const ship = shipOf(world, player);
    if (!ship) return {};
    const { heading, ...buttons } = makePlan(world, ship);
    const error = shortestWay(world.get(ship, Rotation).angle, heading);
    const mostTurn = world.tuning(Tuning).ship.turnSpeed * world.dt;
    return { turn: clamp(error / (mostTurn || 1), -1, 1), ...buttons };
  };
}
