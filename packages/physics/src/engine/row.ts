// Here and in the step's other busy classes, a field that the constructor sets is marked `declare`.
// Otherwise it would first be defined as undefined, and have its type checked at every read.

import type { Solid } from './solid';

/**
 * What a row does about its `gap`. A stop keeps it from going below 0, a hold keeps it at 0, and a
 * drive pays it no heed and keeps to its `target`.
 */
export type RowKind = typeof STOP | typeof HOLD | typeof DRIVE;
export const STOP = 0;
export const HOLD = 1;
export const DRIVE = 2;

/** How a row gives under load. */
export interface Give {
  /** The share of a gap that is closed in a second. */
  readonly rate: number;
  /** From 0, which does nothing, to 1, which is rigid. */
  readonly firmness: number;
}

export const RIGID: Give = { rate: 0, firmness: 1 };

/**
 * One way in which two bodies can push on each other, as its index in {@link Rows}. Contacts and
 * joints are all made of these.
 */
export type Row = number;

export const NO_ROW: Row = -1;

/** The rows that one contact or joint has in this substep, and what they have in common. */
export class Coupling {
  declare readonly a: Solid;
  declare readonly b: Solid;
  declare readonly forces: number[];
  /** Its rows are those from `start`, up to but not including `end`. */
  start: Row = 0;
  end: Row = 0;
  give = RIGID;
  /** It mends no more of a gap below 0 than this. */
  deepest = Infinity;
  /** The share of an impact's speed to give back. */
  bounce = 0;

  /** Each row keeps its force in a slot of `forces`, as the first guess for the next substep. */
  constructor(a: Solid, b: Solid, forces: number[]) {
    this.a = a;
    this.b = b;
    this.forces = forces;
  }

  /** Leaves it with no rows, ready for those that are added next. */
  open(give: Give): void {
    this.end = this.start;
    this.give = give;
  }
}

/**
 * A substep's rows, with a list for each of their values, as a component has. The solver goes
 * through them many times, and an object for each would not stay in the processor's cache.
 */
export class Rows {
  declare readonly capacity: number;
  /** The length of the substep. */
  seconds = 0;
  declare readonly kind: Uint8Array;
  declare readonly slot: Uint8Array;
  /** A unit of impulse pushes `b` by `x` and `y`, turns it by `armB`, and does the opposite to `a`. */
  declare readonly x: Float64Array;
  declare readonly y: Float64Array;
  declare readonly armA: Float64Array;
  declare readonly armB: Float64Array;
  /** The impulse that changes a row's speed by 1. */
  declare readonly mass: Float64Array;
  declare readonly gap: Float64Array;
  /** The speed at which the gap should grow. */
  declare readonly target: Float64Array;
  declare readonly firmness: Float64Array;
  declare readonly impulse: Float64Array;
  declare readonly low: Float64Array;
  declare readonly high: Float64Array;
  /** For friction: its impulse is at most `high` times that of this row. */
  declare readonly load: Int32Array;
  /** For a contact: how fast it was closing. */
  declare readonly closing: Float64Array;
  /** The speed at which it should part, if it is an impact that bounces. */
  declare readonly rebound: Float64Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.kind = new Uint8Array(capacity);
    this.slot = new Uint8Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.armA = new Float64Array(capacity);
    this.armB = new Float64Array(capacity);
    this.mass = new Float64Array(capacity);
    this.gap = new Float64Array(capacity);
    this.target = new Float64Array(capacity);
    this.firmness = new Float64Array(capacity);
    this.impulse = new Float64Array(capacity);
    this.low = new Float64Array(capacity);
    this.high = new Float64Array(capacity);
    this.load = new Int32Array(capacity);
    this.closing = new Float64Array(capacity);
    this.rebound = new Float64Array(capacity);
  }

  /** Gives each coupling room for as many rows as it has forces, in these rows or in larger ones. */
  sharedAmong(couplings: readonly Coupling[]): Rows {
    let needed = 0;
    for (const coupling of couplings) {
      coupling.start = coupling.end = needed;
      needed += coupling.forces.length;
    }
    return needed <= this.capacity ? this : new Rows(2 * needed);
  }

  /** Gives a row that starts from the force in a slot. The caller points it. */
  add(coupling: Coupling, kind: RowKind, slot: number): Row {
    const row = coupling.end++;
    this.kind[row] = kind;
    this.slot[row] = slot;
    this.gap[row] = 0;
    this.low[row] = kind === STOP ? 0 : -Infinity;
    this.high[row] = Infinity;
    this.load[row] = NO_ROW;
    this.restart(coupling, row);
    return row;
  }

  /** Takes a row back to its force, and forgets what it was aiming for. */
  restart({ forces }: Coupling, row: Row): void {
    this.impulse[row] = forces[this.slot[row]] * this.seconds;
    this.firmness[row] = 1;
    this.target[row] = this.closing[row] = this.rebound[row] = 0;
  }

  point({ a, b }: Coupling, row: Row, x: number, y: number, armA: number, armB: number): void {
    this.x[row] = x;
    this.y[row] = y;
    this.armA[row] = armA;
    this.armB[row] = armB;
    const response =
      (x * x + y * y) * (a.perMass + b.perMass) +
      armA * armA * a.perInertia +
      armB * armB * b.perInertia;
    this.mass[row] = response > 0 ? 1 / response : 0;
  }

  /** How much a row's speed changes with a unit of impulse along another. */
  response({ a, b }: Coupling, row: Row, other: Row): number {
    const { x, y, armA, armB } = this;
    return (
      (x[row] * x[other] + y[row] * y[other]) * (a.perMass + b.perMass) +
      armA[row] * armA[other] * a.perInertia +
      armB[row] * armB[other] * b.perInertia
    );
  }

  /** How fast a row's gap is growing. */
  speed({ a, b }: Coupling, row: Row): number {
    const { x, y, armA, armB } = this;
    return (
      (b.vx - a.vx) * x[row] + (b.vy - a.vy) * y[row] + b.spin * armB[row] - a.spin * armA[row]
    );
  }

  push({ a, b }: Coupling, row: Row, impulse: number): void {
    const x = this.x[row] * impulse;
    const y = this.y[row] * impulse;
    a.vx -= x * a.perMass;
    a.vy -= y * a.perMass;
    a.spin -= this.armA[row] * impulse * a.perInertia;
    b.vx += x * b.perMass;
    b.vy += y * b.perMass;
    b.spin += this.armB[row] * impulse * b.perInertia;
  }
}
