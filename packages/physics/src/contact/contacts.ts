import {
  type AnyComponent,
  defineEvent,
  type Entity,
  type ReadonlyWorld,
  type Ref,
  type Vector,
} from '@playhead/core';
import { type PhysicsState, RECORD, recordOf, stateOf } from '../engine/state';
import { engineOf } from '../engine-1/resource';
import { type SweptContact, SweptContacts } from './swept-contacts';

/** Two bodies meeting. */
export interface Impact {
  readonly a: Entity;
  readonly b: Entity;
  readonly point: Vector;
  /** One unit long, from `a` towards `b`. */
  readonly normal: Vector;
  /** How fast they closed along the normal, before they rebounded, in units per second. */
  readonly speed: number;
}

/** Two bodies began to touch. One of them at least is dynamic. */
export const BodyContactBegan = defineEvent<Impact>('BodyContactBegan');

/** Two bodies parted, or one died. It holds references, because either may be dead by now. */
export const BodyContactEnded = defineEvent<{ a: Ref; b: Ref }>('BodyContactEnded');

/** Something that a body touches. */
export interface Touch {
  readonly entity: Entity;
  readonly point: Vector;
  /** One unit long, out of the touched surface: `{ x: 0, y: -1 }` for a floor. */
  readonly normal: Vector;
}

function reversed({ x, y }: Vector): Vector {
  return { x: 0 - x, y: 0 - y };
}

/** What an entity touches, out of a list of contacts between references. */
function touchesAmong(
  world: ReadonlyWorld,
  entity: Entity,
  contacts: Iterable<SweptContact>,
): Touch[] {
  const ref = world.ref(entity);
  const touches: Touch[] = [];
  for (const { a, b, point, normal } of contacts) {
    if (a !== ref && b !== ref) continue;
    const other = world.deref(a === ref ? b : a);
    if (other === undefined) continue;
    const outwards = a === ref ? reversed(normal) : { ...normal };
    touches.push({ entity: other, point: { ...point }, normal: outwards });
  }
  return touches;
}

/** The contacts that the last step left an entity, or an earlier one of the same id. */
function* contactsOf({ awake, resting }: PhysicsState, entity: Entity): Generator<SweptContact> {
  const refOf = (id: number): Ref =>
    (recordOf(awake, 'bodies', id) ?? recordOf(resting, 'bodies', id))?.[1] as Ref;
  for (const { touches } of [awake, resting]) {
    for (let at = 0; at < touches.length; at += RECORD.touches) {
      if (touches[at] !== entity && touches[at + 1] !== entity) continue;
      const [a, b, x, y, normalX, normalY] = touches.subarray(at);
      yield { a: refOf(a), b: refOf(b), point: { x, y }, normal: { x: normalX, y: normalY } };
    }
  }
}

/** The living bodies that an entity touched in the last step, sensors and resting ones included. */
export function touching(world: ReadonlyWorld, entity: Entity): Touch[] {
  if (world.engine === 1) return touchesAmong(world, entity, engineOf(world).contacts.values());
  const contacts = [...contactsOf(stateOf(world), entity), ...world.resource(SweptContacts).all];
  return touchesAmong(world, entity, contacts).sort((one, other) => one.entity - other.entity);
}

/**
 * This tick's new contacts in which `a` has the first component and `b` the second. A pair in which
 * both have both comes once each way. One that has died by its turn in the loop is left out.
 */
export function* impacts(
  world: ReadonlyWorld,
  first: AnyComponent,
  second: AnyComponent,
): Generator<Impact> {
  const matches = (a: Entity, b: Entity): boolean =>
    world.has(a, first) && world.has(b, second) && world.isAlive(a) && world.isAlive(b);
  for (const impact of world.events(BodyContactBegan)) {
    const { a, b, normal } = impact;
    if (matches(a, b)) yield impact;
    if (matches(b, a)) yield { ...impact, a: b, b: a, normal: reversed(normal) };
  }
}
