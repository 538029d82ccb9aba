import type { Solid } from './solid';

/**
 * What a row does about its `gap`. A `stop` keeps it from going below 0, a `hold` keeps it at 0, and
 * a `drive` pays it no heed and keeps to its `target`.
 */
export type RowKind = 'stop' | 'hold' | 'drive';

/** How a row gives under load. */
export interface Give {
  /** The share of a gap that is closed in a second. */
  readonly rate: number;
  /** From 0, which does nothing, to 1, which is rigid. */
  readonly firmness: number;
}

export const RIGID: Give = { rate: 0, firmness: 1 };

/** One way in which two bodies can push on each other. Contacts and joints are all made of these. */
export class Row {
  kind: RowKind = 'drive';
  give = RIGID;
  /** A unit of impulse pushes `b` by `x` and `y`, turns it by `armB`, and does the opposite to `a`. */
  x = 0;
  y = 0;
  armA = 0;
  armB = 0;
  /** The impulse that changes its speed by 1. */
  mass = 0;
  gap = 0;
  /** It mends no more of a gap below 0 than this. */
  deepest = Infinity;
  /** The speed at which the gap should grow. */
  target = 0;
  firmness = 1;
  impulse = 0;
  low = 0;
  high = 0;
  /** For friction: its impulse is at most `high` times that of this row. */
  load: Row | undefined = undefined;
  /** For a contact: how fast it was closing, and the share of that to give back. */
  closing = 0;
  bounce = 0;
  /** The speed at which it should part, if it is an impact that bounces. */
  rebound = 0;
  /** Its force is kept in this slot, as the first guess for the next substep. */
  forces: number[] = [];
  slot = 0;

  constructor(
    public a: Solid,
    public b: Solid,
  ) {}

  point(x: number, y: number, armA: number, armB: number): void {
    this.x = x;
    this.y = y;
    this.armA = armA;
    this.armB = armB;
    const response = this.responseTo(this);
    this.mass = response > 0 ? 1 / response : 0;
  }

  /** How much its speed changes with a unit of impulse along a row between the same bodies. */
  responseTo(other: Row): number {
    const { a, b } = this;
    return (
      (this.x * other.x + this.y * other.y) * (a.perMass + b.perMass) +
      this.armA * other.armA * a.perInertia +
      this.armB * other.armB * b.perInertia
    );
  }

  /** How fast the gap is growing. */
  speed(): number {
    const { a, b } = this;
    return (
      (b.vx - a.vx) * this.x + (b.vy - a.vy) * this.y + b.spin * this.armB - a.spin * this.armA
    );
  }

  push(impulse: number): void {
    const { a, b } = this;
    const x = this.x * impulse;
    const y = this.y * impulse;
    a.vx -= x * a.perMass;
    a.vy -= y * a.perMass;
    a.spin -= this.armA * impulse * a.perInertia;
    b.vx += x * b.perMass;
    b.vy += y * b.perMass;
    b.spin += this.armB * impulse * b.perInertia;
  }
}

/** A substep's rows. They are used again and again, so that a step makes no garbage. */
export class Rows {
  readonly all: Row[] = [];
  count = 0;
  /** The length of the substep. */
  seconds = 0;

  /** Gives a row that starts from the force in a slot. The caller points it. */
  add(kind: RowKind, a: Solid, b: Solid, forces: number[], slot: number): Row {
    if (this.count === this.all.length) this.all.push(new Row(a, b));
    const row = this.all[this.count++];
    row.kind = kind;
    row.a = a;
    row.b = b;
    row.forces = forces;
    row.slot = slot;
    row.impulse = forces[slot] * this.seconds;
    row.give = RIGID;
    row.firmness = 1;
    row.gap = row.target = row.closing = row.bounce = row.rebound = 0;
    row.low = kind === 'stop' ? 0 : -Infinity;
    row.high = row.deepest = Infinity;
    row.load = undefined;
    return row;
  }
}
