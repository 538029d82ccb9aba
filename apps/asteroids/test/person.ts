import { createRandom, Rotation, shortestWay } from '@playhead/core';
import { makePlan } from '../src/bot/plan';
import { shipOf } from '../src/sim/players';

/** Estimates, which were not measured on people. */
export const PEOPLE = {
  beginner: { reaction: 18, aim: 0.25 },
  regular: { reaction: 12, aim: 0.15 },
  expert: { reaction: 8, aim: 0.08 },
};

/**
 * Plays as a person does. It looks once in every `reaction` ticks, and acts on what it saw that much
 * later. It misjudges each heading by up to `aim` radians, turns by whole key presses, and lets go of
 * Fire while it has far to turn.
 */
export function createPerson(player, { seed = 1, reaction, aim }) {
  const random = createRandom(seed, `person ${player}`);
  let plan = null;
  let next = null;
  return ({ world }) => {
    const ship = shipOf(world, player);
    if (!ship) return {};
    if (world.tick % reaction === 0) {
      plan = next;
      next = makePlan(world, ship);
      next.heading += random.range(-aim, aim);
    }
    if (!plan) return {};
    const error = shortestWay(world.get(ship, Rotation).angle, plan.heading);
    const turn = Math.abs(error) < 0.05 ? 0 : Math.sign(error);
    return { turn, thrust: plan.thrust, bomb: plan.bomb, fire: Math.abs(error) < 0.5 };
  };
}
