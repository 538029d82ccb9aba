import type { Input, ReadonlyWorld, Vector } from '@playhead/core';
import type { actions } from '../sim/actions';
import { Projectile } from '../sim/components';
import { withinReach } from '../sim/sling';

type Press = Input<typeof actions>;

/** In world units: how far a pointer must go to be a drag, and how far off the sling is far. */
const DRAG = 24;
const FAR = 30;

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A star that splits, or that could have a moment ago. */
function isSplitterOut(world: ReadonlyWorld): boolean {
  return world.query(Projectile).some((star) => world.get(star, Projectile).kind === 'multi');
}

/**
 * Makes a filter that cancels a pull which was only a click or a tap: one that the pointer made with
 * no drag, either far from the sling or while there was a star to split. `isPointerDown` says whether
 * a pointer has gone down since the tick before, since keys and gamepads may shoot without moving.
 */
export function createTapFilter(): (
  input: Press,
  world: ReadonlyWorld,
  isPointerDown: boolean,
) => Press {
  /** Where a pointer's pull began, for as long as it may still be a stray tap. */
  let start: Vector | undefined;
  let aim: Vector = { x: 0, y: 0 };
  let wasHeld = false;
  return (input, world, isPointerDown) => {
    const isHeld = input.pull === true;
    aim = input.aim ?? aim;
    if (isHeld && !wasHeld) {
      const isSuspect = isSplitterOut(world) || distance(aim, withinReach(world, aim)) > FAR;
      start = isPointerDown && isSuspect ? aim : undefined;
    }
    if (start && distance(start, aim) > DRAG) start = undefined;
    const isStray = wasHeld && !isHeld && start !== undefined;
    wasHeld = isHeld;
    return isStray ? { ...input, cancel: true } : input;
  };
}
