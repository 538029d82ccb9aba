// Contacts are between pieces and last a substep. Touches are between entities and last ticks.

import type { World } from '@playhead/core';
import type { Rows } from '../engine/row';
import { pairKey, type Solid } from '../engine/solid';
import type { Space } from '../engine/space';
import type { Contact } from './contact';
import { BodyContactBegan, BodyContactEnded } from './contacts';

/** Bodies that have touched go on touching until they are this many units apart. */
const PARTING_GAP = 0.1;

/** Two bodies that touch, however many of their pieces do. `a` has the lower entity. */
export class Touch {
  declare readonly a: Solid;
  declare readonly b: Solid;
  x = 0;
  y = 0;
  /** From `a` to `b`. */
  normalX = 0;
  normalY = 0;
  /** It began in this tick, and so lasts until the next even if they part at once. */
  isNew = false;
  /** Whether they touched in the latest substep. */
  isCurrent = false;
  isOver = false;

  constructor(a: Solid, b: Solid) {
    this.a = a;
    this.b = b;
  }

  place(x: number, y: number, normalX: number, normalY: number): void {
    this.x = x;
    this.y = y;
    this.normalX = normalX;
    this.normalY = normalY;
  }
}

/** Where a contact's touch is in the list, or belongs. */
function indexFor(touches: readonly Touch[], { a, b }: Contact): number {
  const key = pairKey(a, b);
  let low = 0;
  let high = touches.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (pairKey(touches[middle].a, touches[middle].b) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

function findTouch(touches: readonly Touch[], contact: Contact): Touch | undefined {
  if (contact.touch && !contact.touch.isOver) return contact.touch;
  const touch = touches[indexFor(touches, contact)];
  return touch?.a === contact.a && touch.b === contact.b ? touch : undefined;
}

function begin(world: World, { touches }: Space, contact: Contact): Touch {
  const { a, b } = contact;
  const { x, y, normalX, normalY, closing } = contact.place;
  const touch = new Touch(a, b);
  touch.isNew = true;
  touches.splice(indexFor(touches, contact), 0, touch);
  world.emit(BodyContactBegan, {
    a: a.entity,
    b: b.entity,
    point: { x, y },
    normal: { x: normalX, y: normalY },
    speed: Math.max(0, closing),
  });
  return touch;
}

function isPushing({ impulse }: Rows, { start, end }: Contact): boolean {
  for (let row = start; row < end; row++) if (impulse[row] > 0) return true;
  return false;
}

/** Notes what touched in a substep, and announces what is new. */
export function noteTouches(world: World, space: Space, contacts: readonly Contact[]): void {
  for (const touch of space.touches) touch.isCurrent = false;
  for (const contact of contacts) {
    const { isNear, place } = contact;
    if (!isNear) continue;
    const isPressed = place.gap < 0 || isPushing(space.rows, contact);
    if (!isPressed && place.gap > PARTING_GAP) continue;
    contact.touch =
      findTouch(space.touches, contact) ?? (isPressed ? begin(world, space, contact) : undefined);
    if (!contact.touch) continue;
    contact.touch.isCurrent = true;
    contact.touch.place(place.x, place.y, place.normalX, place.normalY);
  }
}

/** Ends the touches that `isOver` picks. */
function end(world: World, space: Space, isOver: (touch: Touch) => boolean): void {
  space.touches = space.touches.filter((touch) => {
    touch.isOver = isOver(touch);
    touch.isNew = touch.isCurrent = false;
    if (touch.isOver) world.emit(BodyContactEnded, { a: touch.a.ref, b: touch.b.ref });
    return !touch.isOver;
  });
}

/** Forgets the contacts of bodies that have gone, and ends their touches. */
export function dropGone(world: World, space: Space): void {
  const isGone = ({ a, b }: Contact | Touch): boolean => a.isGone || b.isGone;
  space.contacts = space.contacts.filter((contact) => !isGone(contact));
  end(world, space, isGone);
}

/** Ends the touches that the step didn't see, other than those of resting bodies. */
export function endTouches(world: World, space: Space): void {
  end(world, space, ({ a, b, isNew, isCurrent }) => {
    const isAtRest = !a.isActive && !b.isActive && (a.group !== 0 || b.group !== 0);
    return !isNew && !isCurrent && !isAtRest;
  });
}
