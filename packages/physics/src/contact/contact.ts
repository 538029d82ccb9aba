import { placePieces } from '../engine/piece';
import {
  Coupling,
  DRIVE,
  type Give,
  NO_ROW,
  RIGID,
  type Row,
  type Rows,
  STOP,
} from '../engine/row';
import { wake } from '../engine/sleep';
import type { Solid } from '../engine/solid';
import { CONTACT_DEPTH } from '../engine/solver';
import type { Space } from '../engine/space';
import { meetCircle } from './circles';
import { Manifold, type Meeting, NEAR } from './manifold';
import { meetPolygons } from './polygons';
import type { Touch } from './tracking';

/** A one-way body takes what is at most this many units into its top, and rising slower than this. */
const ONE_WAY_DEPTH = 1;
const ONE_WAY_RISE = 24;
/** A normal is that of a top if it points up by this much at least. */
const TOP = 0.7;

/** Two pieces that may touch in this tick. `a` has the lower entity. */
export class Contact extends Coupling {
  declare readonly indexA: number;
  declare readonly indexB: number;
  /** Whether they were touching in the last substep, or about to. */
  isNear = false;
  touch: Touch | undefined = undefined;
  /** Where they meet, the normal from `a` to `b`, and the gap and closing speed there. */
  readonly place = { x: 0, y: 0, normalX: 0, normalY: 0, gap: 0, closing: 0 };

  constructor(a: Solid, b: Solid, indexA: number, indexB: number) {
    // Each point has a push and a grip. The list holds fractions from the start.
    super(a, b, [0.5, 0, 0, 0].fill(0));
    this.indexA = indexA;
    this.indexB = indexB;
    this.deepest = CONTACT_DEPTH;
  }
}

const manifold = new Manifold();

function meet({ a, b, indexA, indexB }: Contact, margin: number, seconds: number): void {
  placePieces(a);
  placePieces(b);
  const one = a.pieces[indexA];
  const other = b.pieces[indexB];
  if (other.radius > 0) {
    meetCircle(manifold, one, other, seconds);
  } else if (one.radius > 0) {
    meetCircle(manifold, other, one, seconds);
    manifold.flip();
  } else {
    meetPolygons(manifold, one, other, margin);
  }
}

function closingAt({ a, b }: Contact, { ax, ay, bx, by }: Meeting): number {
  const x = a.vx - (ay - a.y) * a.spin - b.vx + (by - b.y) * b.spin;
  const y = a.vy + (ax - a.x) * a.spin - b.vy - (bx - b.x) * b.spin;
  return x * manifold.x + y * manifold.y;
}

/** Notes the point that is nearest, or the middle of two that are about as near. */
function notePlace(contact: Contact, seconds: number): void {
  const { a, place } = contact;
  const first = manifold.points[0];
  const last = manifold.points[manifold.count - 1];
  const nearest = first.gap < last.gap ? first : last;
  const isFlat = Math.abs(first.gap - last.gap) < NEAR;
  place.gap = nearest.gap;
  place.closing = closingAt(contact, nearest);
  place.normalX = manifold.x + 0;
  place.normalY = manifold.y + 0;
  const wait =
    place.gap > 0 && place.closing > 0 ? Math.min(seconds, place.gap / place.closing) : 0;
  place.x = (isFlat ? (first.ax + last.ax) / 2 : nearest.ax) + a.vx * wait;
  place.y = (isFlat ? (first.ay + last.ay) / 2 : nearest.ay) + a.vy * wait;
}

function passesThrough({ a, b, place, isNear }: Contact): boolean {
  if (!a.isOneWay && !b.isOneWay) return false;
  const isOnTop = (!a.isOneWay || place.normalY < -TOP) && (!b.isOneWay || place.normalY > TOP);
  return !isOnTop || place.closing < -ONE_WAY_RISE || (place.gap < -ONE_WAY_DEPTH && !isNear);
}

/** Adds a row that keeps a point apart, unless it is too far to matter in this substep. */
function addStop(rows: Rows, contact: Contact, index: number): Row {
  const { a, b, forces } = contact;
  const { x, y } = manifold;
  const point = manifold.points[index];
  const closing = closingAt(contact, point);
  if (index >= manifold.count || point.gap > NEAR + Math.max(0, closing) * rows.seconds) {
    forces[2 * index] = forces[2 * index + 1] = 0;
    return NO_ROW;
  }
  const row = rows.add(contact, STOP, 2 * index);
  rows.point(
    contact,
    row,
    x,
    y,
    (point.ax - a.x) * y - (point.ay - a.y) * x,
    (point.bx - b.x) * y - (point.by - b.y) * x,
  );
  rows.gap[row] = point.gap;
  rows.closing[row] = closing;
  return row;
}

function addFriction(rows: Rows, contact: Contact, index: number, load: Row): void {
  const { a, b } = contact;
  const { x, y } = manifold;
  const { ax, ay, bx, by } = manifold.points[index];
  const row = rows.add(contact, DRIVE, 2 * index + 1);
  rows.point(contact, row, -y, x, (ax - a.x) * x + (ay - a.y) * y, (bx - b.x) * x + (by - b.y) * y);
  rows.load[row] = load;
  rows.closing[row] = rows.closing[load];
  rows.high[row] = Math.min(a.friction, b.friction);
}

/** Works out a contact for this substep, and says whether its pieces are near. */
function update(rows: Rows, contact: Contact, give: Give): boolean {
  const { a, b } = contact;
  contact.open(give);
  meet(contact, NEAR + (a.pace + b.pace) * rows.seconds, rows.seconds);
  if (manifold.count === 0) return false;
  notePlace(contact, rows.seconds);
  if (passesThrough(contact)) return false;
  if (a.isSensor || b.isSensor) return contact.place.gap < 0;
  contact.bounce = Math.max(a.bounce, b.bounce);
  const first = addStop(rows, contact, 0);
  const second = addStop(rows, contact, 1);
  if (first !== NO_ROW) addFriction(rows, contact, 0, first);
  if (second !== NO_ROW) addFriction(rows, contact, 1, second);
  return contact.end > contact.start;
}

/** Looks again at what each sensor overlaps, now that the bodies have moved. */
export function updateSensors({ rows }: Space, contacts: readonly Contact[]): void {
  for (const contact of contacts) {
    if (contact.a.isSensor || contact.b.isSensor) contact.isNear = update(rows, contact, RIGID);
  }
}

/** Uses the last substep's rows again. The solver has kept their gaps up to date. */
function keepRows(rows: Rows, contact: Contact, give: Give): void {
  contact.give = give;
  for (let row = contact.start; row < contact.end; row++) {
    rows.restart(contact, row);
    if (rows.kind[row] === STOP) rows.high[row] = Infinity;
  }
}

/**
 * Adds every contact's rows. If that wakes anything it says so, and the substep must begin again.
 * `mayKeep` lets a contact keep the rows that it has, if neither of its bodies has stirred.
 */
export function addContactRows(
  space: Space,
  contacts: readonly Contact[],
  give: Give,
  mayKeep: boolean,
): boolean {
  let hasWoken = false;
  for (const contact of contacts) {
    const { a, b } = contact;
    if (mayKeep && !a.hasStirred && !b.hasStirred) {
      keepRows(space.rows, contact, give);
      continue;
    }
    contact.isNear = update(space.rows, contact, give);
    if (!contact.isNear) {
      contact.forces.fill(0);
    } else if (a.group !== 0 || b.group !== 0) {
      // A sensor that is passing by leaves a resting body alone.
      const [resting, other] = a.group === 0 ? [b, a] : [a, b];
      if (!(other.isSensor && other.isActive)) hasWoken = wake(space, resting) || hasWoken;
    }
  }
  return hasWoken;
}
