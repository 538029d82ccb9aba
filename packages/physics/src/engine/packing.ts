// Carries the state into working memory and back. The records are as `RECORD` describes them.

import type { Entity, Ref } from '@playhead/core';
import { Contact } from '../contact/contact';
import { Touch } from '../contact/tracking';
import { Link } from '../joint/link';
import { joinGroup } from './sleep';
import { pairKey, Solid } from './solid';
import type { Space } from './space';
import {
  type Block,
  damaged,
  NO_RECORDS,
  type PhysicsState,
  RECORD,
  type RecordKind,
} from './state';

type Transfer<T> = (numbers: Float64Array, at: number, item: T) => void;

function put(numbers: Float64Array, at: number, values: readonly number[]): void {
  for (let i = 0; i < values.length; i++) numbers[at + i] = values[i];
}

function take(numbers: Float64Array, at: number, values: number[]): void {
  for (let i = 0; i < values.length; i++) values[i] = numbers[at + i];
}

function packAll<T>(kind: RecordKind, items: readonly T[], pack: Transfer<T>): Float64Array {
  if (items.length === 0) return NO_RECORDS;
  const numbers = new Float64Array(items.length * RECORD[kind]);
  for (let i = 0; i < items.length; i++) pack(numbers, i * RECORD[kind], items[i]);
  return numbers;
}

function packSolid(numbers: Float64Array, at: number, solid: Solid): void {
  const { x, y, angle, ticks } = solid.rest;
  solid.isPackedResting = !solid.isActive;
  put(numbers, at, [solid.entity, solid.ref, solid.group, x, y, angle, ticks]);
  put(numbers, at + 7, solid.seen);
}

function packContact(numbers: Float64Array, at: number, contact: Contact): void {
  put(numbers, at, [contact.a.entity, contact.b.entity, contact.indexA, contact.indexB]);
  put(numbers, at + 4, contact.forces);
}

function packTouch(
  numbers: Float64Array,
  at: number,
  { a, b, x, y, normalX, normalY }: Touch,
): void {
  put(numbers, at, [a.entity, b.entity, x, y, normalX, normalY]);
}

function packLink(numbers: Float64Array, at: number, link: Link): void {
  put(numbers, at, [link.entity, link.ref, link.a.entity, link.b.entity, link.force, link.torque]);
  put(numbers, at + 6, link.seen);
  put(numbers, at + 6 + link.seen.length, link.forces);
}

function packBlock(space: Space, isAwake: boolean): Block {
  const belongs = ({ a, b }: { a: Solid; b: Solid }): boolean =>
    (a.isActive || b.isActive) === isAwake;
  const solids = space.solids.filter((solid) => solid.isActive === isAwake);
  const contacts = space.contacts.filter((contact) => contact.isNear && belongs(contact));
  return {
    bodies: packAll('bodies', solids, packSolid),
    contacts: packAll('contacts', contacts, packContact),
    touches: packAll('touches', space.touches.filter(belongs), packTouch),
    joints: packAll('joints', space.links.filter(belongs), packLink),
    shapes: solids.map(({ seenText }) => seenText),
  };
}

/** Writes the state. Whatever disturbs a resting or static body must have cleared `space.resting`. */
export function pack(space: Space, state: PhysicsState): void {
  state.awake = space.awake = packBlock(space, true);
  state.resting = space.resting ??= packBlock(space, false);
}

function unpackAll<T>(
  state: PhysicsState,
  kind: RecordKind,
  unpack: (block: Block, at: number) => T,
): T[] {
  const items: T[] = [];
  for (const block of [state.awake, state.resting]) {
    for (let at = 0; at < block[kind].length; at += RECORD[kind]) items.push(unpack(block, at));
  }
  return items;
}

function unpackSolids(space: Space, state: PhysicsState): void {
  const { solidOf, solids: before } = space;
  space.groups.clear();
  space.solids = unpackAll(state, 'bodies', ({ bodies, shapes }, at) => {
    // A body that is still here is used again, so that its pieces needn't be built.
    const solid = solidOf[bodies[at]] ?? new Solid(bodies[at] as Entity);
    solid.ref = bodies[at + 1] as Ref;
    joinGroup(space, solid, bodies[at + 2]);
    solid.rest.x = bodies[at + 3];
    solid.rest.y = bodies[at + 4];
    solid.rest.angle = bodies[at + 5];
    solid.rest.ticks = bodies[at + 6];
    take(bodies, at + 7, solid.seen);
    solid.seenText = shapes[at / RECORD.bodies];
    solid.isPackedResting = bodies === state.resting.bodies;
    solid.isStale = true;
    solid.isGone = false;
    return solid;
  }).sort((a, b) => a.entity - b.entity);
  const { solids } = space;
  if (solids.length !== before.length || solids.some((solid, i) => solid !== before[i])) {
    space.pieces = undefined;
  }
  solidOf.fill(undefined);
  for (const solid of solids) solidOf[solid.entity] = solid;
}

/** Makes working memory match the state, unless it does already. */
export function unpack(space: Space, state: PhysicsState): void {
  if (space.awake === state.awake && space.resting === state.resting) return;
  unpackSolids(space, state);
  const solidOf = (entity: number): Solid =>
    entity === 0 ? space.ground : (space.solidOf[entity] ?? damaged());
  space.contacts = unpackAll(state, 'contacts', ({ contacts }, at) => {
    const [a, b] = [solidOf(contacts[at]), solidOf(contacts[at + 1])];
    const contact = new Contact(a, b, contacts[at + 2], contacts[at + 3]);
    contact.isNear = true;
    take(contacts, at + 4, contact.forces);
    return contact;
  }).sort(
    (p, q) =>
      p.a.entity - q.a.entity ||
      p.indexA - q.indexA ||
      p.b.entity - q.b.entity ||
      p.indexB - q.indexB,
  );
  space.touches = unpackAll(state, 'touches', ({ touches }, at) => {
    const touch = new Touch(solidOf(touches[at]), solidOf(touches[at + 1]));
    touch.place(touches[at + 2], touches[at + 3], touches[at + 4], touches[at + 5]);
    return touch;
  }).sort((p, q) => pairKey(p.a, p.b) - pairKey(q.a, q.b));
  space.links = unpackAll(state, 'joints', ({ joints }, at) => {
    const [a, b] = [solidOf(joints[at + 2]), solidOf(joints[at + 3])];
    const link = new Link(joints[at] as Entity, joints[at + 1] as Ref, a, b);
    link.force = joints[at + 4];
    link.torque = joints[at + 5];
    take(joints, at + 6, link.seen);
    take(joints, at + 6 + link.seen.length, link.forces);
    return link;
  }).sort((p, q) => p.entity - q.entity);
  space.resting = state.resting;
}
