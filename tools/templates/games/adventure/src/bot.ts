import {
  type Bot,
  CANCELLED,
  Chaser,
  castTileRay,
  cellAt,
  cellCentre,
  choose,
  findPath,
  Health,
  hypot,
  modeOf,
  Position,
  type Vector,
} from '@playhead/core';
import type { actions } from './sim/actions';
import { Crystal, Gate, Hero, Keeper, Menu, Owned } from './sim/components';
import { isTall, wallsOf } from './sim/level';

/** Walks to the keeper, the gate and each crystal, and backs away from foes while it shoots. */
export function createBot(): Bot<typeof actions> {
  return ({ world }) => {
    const [hero, menu, owned] = [world.first(Hero), modeOf(world, Menu), world.resource(Owned)];
    if (!hero) return {};
    const isThirsty = world.get(hero, Health).current <= 2 && owned.potion > 0;
    if (menu === 'bag') return { pick: choose(isThirsty ? 0 : CANCELLED) };
    if (menu !== 'closed') return { pick: choose(owned.fan > owned.haste + 1 ? 1 : 0) };

    const [here, { grid }] = [world.get(hero, Position), wallsOf(world)];
    const { x, y } = here;
    const away = (to: Vector): number => hypot(to.x - x, to.y - y);
    // An input longer than 1 is cut to that length.
    const towards = (to = here, by = 1): Vector => ({ x: by * (to.x - x), y: by * (to.y - y) });
    const [foes, crystals, errands] = [Chaser, Crystal, owned.key ? Gate : Keeper].map((kind) => {
      const places = world.query(kind).map((each) => world.get(each, Position));
      return places.sort((a, b) => away(a) - away(b));
    });
    const isSeen = (at: Vector): boolean => away(at) < 100 && !castTileRay(grid, here, at, isTall);
    const [foe, crystal] = [foes.find(isSeen), crystals.find(isSeen)];
    const shoot = towards(foe && away(foe) < 50 ? foe : (crystal ?? foe));
    if (foe && away(foe) < 40) return { shoot, walk: towards(foe, -1), bag: isThirsty };
    if (crystal && away(crystal) < 70) return { shoot };
    const goal = crystals[0] ?? errands[0] ?? here;
    const step = findPath(grid, cellAt(grid, here), cellAt(grid, goal), { diagonal: true })?.[1];
    return { shoot, walk: towards(step ? cellCentre(grid, step) : goal) };
  };
}
