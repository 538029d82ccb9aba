import { type Bot, clamp, hypot, Position } from '@playhead/core';
import type { actions } from './sim/actions';
import { Alien, Bomb, Ship } from './sim/components';

/** It flees a bomb that is this near. */
const DANGER = 130;

/** Chases the first alien with its gun going, and dodges bombs. */
export function createBot(): Bot<typeof actions> {
  return ({ world }) => {
    const ship = world.first(Ship);
    const alien = world.first(Alien);
    if (!ship || !alien) return {};
    const { x, y } = world.store(Position);
    const bomb = world.query(Bomb).find((it) => hypot(x[it] - x[ship], y[it] - y[ship]) < DANGER);
    const move = bomb ? Math.sign(x[ship] - x[bomb]) : clamp((x[alien] - x[ship]) / 30, -1, 1);
    return { move, fire: true };
  };
}
