import { type Bot, Position, TICKS_PER_SECOND } from '@playhead/core';
import type { actions } from './sim/actions';
import { Block } from './sim/components';

const TICKS_PER_SHOT = 2 * TICKS_PER_SECOND;

/** Shoots at the nearest block, and waits for the dust to settle. */
export function createBot(): Bot<typeof actions> {
  return ({ world, tick }) => {
    const places = world.query(Block).map((block) => world.get(block, Position));
    const [nearest] = places.sort((a, b) => a.x - b.x);
    if (!nearest) return {};
    const aim = { x: nearest.x, y: nearest.y - 12 };
    return { aim, fire: (tick + 1) % TICKS_PER_SHOT === 0 };
  };
}
