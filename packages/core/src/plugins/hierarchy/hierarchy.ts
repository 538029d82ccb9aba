import { defineComponent } from '../../kernel/component/component';
import { f64, flag, ref } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import type { Plugin } from '../../kernel/schedule/schedule';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { cos, sin } from '../../maths/portable';
import { Position, Rotation, Teleported } from '../movement/movement';

/** Fixes an entity to a parent: it follows the parent's place and rotation, and dies with it. */
export const ChildOf = defineComponent(
  'ChildOf',
  {
    parent: ref(),
    /** Its place and angle, as the parent sees them. */
    x: f64(),
    y: f64(),
    angle: f64(),
    /** Turn it off for something, such as a label, that stays upright and in place as the parent turns. */
    turnsWithParent: flag(true),
  },
  { requires: [Position, Rotation] },
);

function parentOf(world: ReadonlyWorld, child: Entity): Entity | undefined {
  return world.has(child, ChildOf) ? world.deref(world.store(ChildOf).parent[child]) : undefined;
}

function angleOf(world: ReadonlyWorld, entity: Entity): number {
  return world.has(entity, Rotation) ? world.store(Rotation).angle[entity] : 0;
}

/** Makes an entity a child just where it now is, as when it is picked up. Remove `ChildOf` to drop it. */
export function attach(world: World, child: Entity, parent: Entity): void {
  const [own, origin] = [world.get(child, Position), world.get(parent, Position)];
  const turn = angleOf(world, parent);
  const [across, down] = [own.x - origin.x, own.y - origin.y];
  world.add(
    child,
    ChildOf({
      parent: world.ref(parent),
      x: across * cos(turn) + down * sin(turn),
      y: down * cos(turn) - across * sin(turn),
      angle: angleOf(world, child) - turn,
      turnsWithParent: true,
    }),
  );
}

/** An entity's own children, in ascending order. It looks through every child in the world. */
export function childrenOf(world: ReadonlyWorld, parent: Entity): Entity[] {
  return world.query(ChildOf).filter((child) => parentOf(world, child) === parent);
}

/** Every child, each after its parent. */
function parentsFirst(world: World): Entity[] {
  const ordered = new Set<Entity>();
  for (const child of world.query(ChildOf)) {
    const line: Entity[] = [];
    let next: Entity | undefined = child;
    for (; next && world.has(next, ChildOf) && !ordered.has(next); next = parentOf(world, next)) {
      if (line.push(next) > world.capacity) throw new Error(`Entity ${next} is its own ancestor`);
    }
    for (const entity of line.reverse()) ordered.add(entity);
  }
  return [...ordered];
}

function followParents(world: World): void {
  const local = world.store(ChildOf);
  const { x, y } = world.store(Position);
  const { angle } = world.store(Rotation);
  const jumped = new Set(world.events(Teleported).map(({ entity }) => entity));
  for (const child of parentsFirst(world)) {
    const parent = parentOf(world, child);
    if (parent === undefined) world.despawn(child);
    if (parent === undefined || !world.has(parent, Position)) continue;
    const turn = local.turnsWithParent[child] ? angleOf(world, parent) : 0;
    const [along, aside] = [cos(turn), sin(turn)];
    x[child] = x[parent] + local.x[child] * along - local.y[child] * aside;
    y[child] = y[parent] + local.x[child] * aside + local.y[child] * along;
    angle[child] = turn + local.angle[child];
    if (jumped.has(parent) && !jumped.has(child)) {
      jumped.add(child);
      world.emit(Teleported, { entity: child });
    }
  }
}

/**
 * Moves each `ChildOf` with its parent, and despawns it when the parent dies. List it after whatever
 * moves the parents. It runs again when the tick ends, so the view never sees a child left behind.
 */
export function hierarchy(): Plugin {
  return { name: 'hierarchy', systems: { move: [followParents] }, finish: followParents };
}
