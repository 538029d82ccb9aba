// Matter's pairs are between pieces and last a substep. Contacts are between entities and last ticks.

import type { Vector, World } from '@playhead/core';
import { BodyContactBegan, BodyContactEnded } from '../contact/contacts';
import { type MatterBody, MILLISECONDS, type Pair } from './matter';
import { type Contact, type EngineState, linkOf, pairKey } from './state';

/** The velocity of the body's material at a place, in units per second. */
export function velocityAt(body: MatterBody, { x, y }: Vector): Vector {
  const { position, positionPrev } = body;
  const rate = MILLISECONDS / body.deltaTime;
  const turned = body.angle - body.anglePrev;
  return {
    x: (position.x - positionPrev.x - (y - position.y) * turned) * rate,
    y: (position.y - positionPrev.y + (x - position.x) * turned) * rate,
  };
}

function copyPlace({ collision, contacts, contactCount }: Pair, contact: Contact): void {
  const sign = linkOf(collision.parentA).ref === contact.a ? -1 : 1;
  const first = contacts[0].vertex;
  const last = contacts[contactCount - 1].vertex;
  contact.normal.x = sign * collision.normal.x + 0;
  contact.normal.y = sign * collision.normal.y + 0;
  contact.point.x = (first.x + last.x) / 2;
  contact.point.y = (first.y + last.y) / 2;
}

function end(world: World, state: EngineState, key: number, { a, b }: Contact): void {
  state.contacts.delete(key);
  world.emit(BodyContactEnded, { a, b });
}

/** Announces this substep's new pairs. It runs before the solver, which takes their speed away. */
export function noteNewContacts(world: World, state: EngineState): void {
  for (const pair of state.detector.pairs.collisionStart) {
    const one = linkOf(pair.collision.parentA);
    const other = linkOf(pair.collision.parentB);
    const a = one.entity < other.entity ? one : other;
    const b = a === one ? other : one;
    const key = pairKey(a.entity, b.entity);
    const known = state.contacts.get(key);
    if (known?.a === a.ref && known.b === b.ref) {
      known.tick = world.tick;
      continue;
    }
    if (known) end(world, state, key, known);
    const point = { x: 0, y: 0 };
    const normal = { x: 0, y: 0 };
    const contact = { a: a.ref, b: b.ref, point, normal, tick: world.tick };
    copyPlace(pair, contact);
    state.contacts.set(key, contact);
    const ofA = velocityAt(a.body, point);
    const ofB = velocityAt(b.body, point);
    world.emit(BodyContactBegan, {
      a: a.entity,
      b: b.entity,
      point: { ...point },
      normal: { ...normal },
      speed: Math.max(0, (ofA.x - ofB.x) * normal.x + (ofA.y - ofB.y) * normal.y),
    });
  }
}

/** Brings contacts up to date after a step, and ends those that it didn't see. */
export function refreshContacts(world: World, state: EngineState): void {
  for (const pair of state.detector.pairs.list) {
    const { parentA, parentB } = pair.collision;
    const contact = state.contacts.get(pairKey(linkOf(parentA).entity, linkOf(parentB).entity));
    if (!contact) continue;
    contact.tick = world.tick;
    copyPlace(pair, contact);
  }
  state.contacts.forEach((contact, key) => {
    if (contact.tick !== world.tick) end(world, state, key, contact);
  });
}
