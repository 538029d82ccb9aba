// Matter finds the pieces whose skins overlap. A skin is as thick as its body may travel, so what
// Matter finds usually serves for a whole tick.

import type { Entity } from '@playhead/core';
import { Contact } from '../contact/contact';
import { NEAR } from '../contact/manifold';
import { Matter } from './matter';
import { type Piece, placePieces } from './piece';
import { pairKey, type Solid } from './solid';
import type { Space } from './space';

/** Room for a body to gather speed, in units. */
const LEAST_LEEWAY = 0.5;
/** A thicker skin than this finds more pairs than it is worth, unless one substep needs it. */
const MOST_LEEWAY = 8;

function numberPieces(space: Space): Piece[] {
  const pieces = space.solids.flatMap((solid) => solid.pieces);
  for (let i = 0; i < pieces.length; i++) pieces[i].id = i;
  space.detector.bodies = [...pieces];
  return pieces;
}

function wrap(solid: Solid, substep: number, timeLeft: number): void {
  const { pace, isActive } = solid;
  solid.hasStirred = false;
  const way = Math.max(pace * substep, Math.min(pace * timeLeft, MOST_LEEWAY));
  solid.leeway = isActive ? LEAST_LEEWAY + way : 0;
  const skin = NEAR / 2 + solid.leeway;
  // A static body that was just put down must be compared with the resting ones too.
  const isStatic = !isActive && !solid.isChanged;
  if (skin === solid.skin && isStatic === solid.pieces[0].isStatic) return;
  placePieces(solid);
  solid.skin = skin;
  for (const piece of solid.pieces) {
    piece.wrap(skin);
    piece.isStatic = isStatic;
  }
}

function isLive({ a, b }: Contact): boolean {
  return a.isActive || b.isActive || a.isChanged || b.isChanged;
}

/** Pairs that make no contact, whatever their layers. */
export interface Exemptions {
  /** The keys of pairs that a joint lets through each other. */
  readonly joined: ReadonlySet<number>;
  /** Characters, whose own controller meets static and moving bodies. */
  readonly swept: ReadonlySet<Entity>;
}

function canMeet(a: Solid, b: Solid, { joined, swept }: Exemptions): boolean {
  if (joined.size > 0 && joined.has(pairKey(a, b))) return false;
  if (a.isDynamic === b.isDynamic) return a.isDynamic;
  return a.isDynamic ? b.isSensor || !swept.has(a.entity) : a.isSensor || !swept.has(b.entity);
}

/** Brings the list of contacts up to date, and gives those that may change. */
export function detect(
  space: Space,
  exemptions: Exemptions,
  substep: number,
  timeLeft: number,
): Contact[] {
  space.pieces ??= numberPieces(space);
  const { pieces } = space;
  for (const solid of space.solids) wrap(solid, substep, timeLeft);
  const keyOf = (a: Piece, b: Piece): number => a.id * pieces.length + b.id;
  const found = Matter.Detector.collisions(space.detector);
  const keys = new Float64Array(found.length);
  for (let i = 0; i < found.length; i++) keys[i] = keyOf(found[i].bodyA, found[i].bodyB);
  // Matter's order depends on what it sorted before, which is no part of the state.
  keys.sort();

  const before = space.contacts;
  const contacts: Contact[] = [];
  let next = 0;
  function passUpTo(key: number): Contact | undefined {
    for (; next < before.length; next++) {
      const contact = before[next];
      const a = contact.a.pieces[contact.indexA];
      const b = contact.b.pieces[contact.indexB];
      if (!a || !b) continue;
      if (keyOf(a, b) >= key) return keyOf(a, b) === key ? before[next++] : undefined;
      if (contact.isNear && !isLive(contact)) contacts.push(contact);
    }
    return undefined;
  }
  for (let i = 0; i < keys.length; i++) {
    const known = passUpTo(keys[i]);
    const first = Math.floor(keys[i] / pieces.length);
    const { solid: a, index: indexA } = pieces[first];
    const { solid: b, index: indexB } = pieces[keys[i] - first * pieces.length];
    if (canMeet(a, b, exemptions)) contacts.push(known ?? new Contact(a, b, indexA, indexB));
  }
  passUpTo(Infinity);
  space.contacts = contacts;
  return contacts.filter(isLive);
}
