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
  const { rest } = solid;
  solid.isPackedResting = !solid.isActive;
  numbers[at] = solid.entity;
  numbers[at + 1] = solid.ref;
  numbers[at + 2] = solid.group;
  numbers[at + 3] = rest.x;
  numbers[at + 4] = rest.y;
  numbers[at + 5] = rest.angle;
  numbers[at + 6] = rest.ticks;
  put(numbers, at + 7, solid.seen);
}

function packContact(numbers: Float64Array, at: number, contact: Contact): void {
  numbers[at] = contact.a.entity;
  numbers[at + 1] = contact.b.entity;
  numbers[at + 2] = contact.indexA;
  numbers[at + 3] = contact.indexB;
  put(numbers, at + 4, contact.forces);
}

function packTouch(numbers: Float64Array, at: number, touch: Touch): void {
  numbers[at] = touch.a.entity;
  numbers[at + 1] = touch.b.entity;
  numbers[at + 2] = touch.x;
  numbers[at + 3] = touch.y;
  numbers[at + 4] = touch.normalX;
  numbers[at + 5] = touch.normalY;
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

type Pair = Pick<Touch, 'a' | 'b'>;
type PairOfPieces = Pick<Contact, 'a' | 'b' | 'indexA' | 'indexB'>;

function compareContacts(p: PairOfPieces, q: PairOfPieces): number {
  return (
    p.a.entity - q.a.entity || p.indexA - q.indexA || p.b.entity - q.b.entity || p.indexB - q.indexB
  );
}

function compareTouches(p: Pair, q: Pair): number {
  return pairKey(p.a, p.b) - pairKey(q.a, q.b);
}

/**
 * Gives a function that finds what a sorted list has for a pair, when asked in the list's order.
 * Most pairs outlast a rollback, and new objects for them would slow several ticks after it.
 */
function finderIn<Key extends Pair, T extends Key>(
  sorted: readonly T[],
  compare: (p: Key, q: Key) => number,
): (key: Key) => T | undefined {
  let next = 0;
  return (key) => {
    while (next < sorted.length && compare(sorted[next], key) < 0) next++;
    const item: T | undefined = sorted[next];
    if (item?.a !== key.a || item.b !== key.b || compare(item, key) !== 0) return undefined;
    next++;
    return item;
  };
}

/** Makes working memory match the state, unless it does already. */
export function unpack(space: Space, state: PhysicsState): void {
  if (space.awake === state.awake && space.resting === state.resting) return;
  unpackSolids(space, state);
  const solidOf = (entity: number): Solid =>
    entity === 0 ? space.ground : (space.solidOf[entity] ?? damaged());
  const knownContact = finderIn(space.contacts, compareContacts);
  space.contacts = unpackAll(state, 'contacts', ({ contacts }, at) => {
    const a = solidOf(contacts[at]);
    const b = solidOf(contacts[at + 1]);
    const indexA = contacts[at + 2];
    const indexB = contacts[at + 3];
    const contact = knownContact({ a, b, indexA, indexB }) ?? new Contact(a, b, indexA, indexB);
    contact.isNear = true;
    contact.touch = undefined;
    take(contacts, at + 4, contact.forces);
    return contact;
  }).sort(compareContacts);
  const knownTouch = finderIn(space.touches, compareTouches);
  space.touches = unpackAll(state, 'touches', ({ touches }, at) => {
    const a = solidOf(touches[at]);
    const b = solidOf(touches[at + 1]);
    const touch = knownTouch({ a, b }) ?? new Touch(a, b);
    touch.isNew = touch.isCurrent = touch.isOver = false;
    touch.place(touches[at + 2], touches[at + 3], touches[at + 4], touches[at + 5]);
    return touch;
  }).sort(compareTouches);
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
