import { defineComponent } from '../../kernel/component/component';
import type { Entity } from '../../kernel/entity/entity';
import type { Plugin } from '../../kernel/schedule/schedule';
import { resolveTunable, type Tunable } from '../../kernel/settings/tunable';
import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { modulo, type Rectangle, shortestWay, type Vector } from '../../maths/geometry';
import { Position } from './movement';

/** Tags an entity that leaves by one edge and returns by the opposite one. */
export const Wraps = defineComponent('Wraps');

/** The area whose edges are joined. Its size is 0 in a world that doesn't wrap. */
export const WrapArea = defineResource('WrapArea', { x: 0, y: 0, width: 0, height: 0 });

/** The shortest way from one point to another, across the seam if the world has one. */
export function offsetBetween(world: ReadonlyWorld, from: Vector, to: Vector): Vector {
  const { width, height } = world.resource(WrapArea);
  if (width === 0) return { x: to.x - from.x, y: to.y - from.y };
  return { x: shortestWay(from.x, to.x, width), y: shortestWay(from.y, to.y, height) };
}

/** The index of the next entity that is outside the area. A loop with no call in it runs twice as fast. */
function nextOutside(world: World, entities: readonly Entity[], from: number): number {
  const { x: left, y: top, width, height } = world.resource(WrapArea);
  const right = left + width;
  const bottom = top + height;
  const { x, y } = world.store(Position);
  for (let i = from; i < entities.length; i++) {
    const across = x[entities[i]];
    const down = y[entities[i]];
    if (across < left || across >= right || down < top || down >= bottom) return i;
  }
  return -1;
}

function wrapEntities(world: World): void {
  const { x: left, y: top, width, height } = world.resource(WrapArea);
  const right = left + width;
  const bottom = top + height;
  const { x, y } = world.store(Position);
  const entities = world.query(Position, Wraps);
  for (let i = nextOutside(world, entities, 0); i >= 0; i = nextOutside(world, entities, i + 1)) {
    const entity = entities[i];
    if (x[entity] < left || x[entity] >= right) x[entity] = left + modulo(x[entity] - left, width);
    if (y[entity] < top || y[entity] >= bottom) y[entity] = top + modulo(y[entity] - top, height);
  }
}

/** Joins the edges of `area` for entities tagged `Wraps`. List it after `movement()`. */
export function wrapAround(area: Tunable<Rectangle>): Plugin {
  function readWrapArea(world: World): void {
    const { x, y, width, height } = resolveTunable(area, world);
    if (!(width > 0 && height > 0)) throw new Error('wrapAround needs a width and height above 0');
    const current = world.resource(WrapArea);
    current.x = x;
    current.y = y;
    current.width = width;
    current.height = height;
  }
  return {
    name: 'wrapAround',
    setup: readWrapArea,
    systems: { move: [readWrapArea, wrapEntities] },
  };
}
