import { cos, type Entity, hypot, NOBODY, type Ref, sin } from '@playhead/core';
import type { ShapeValues } from '../shape/geometry';
import type { Island } from './islands';
import { PointMass } from './matter';
import type { Piece } from './piece';
import { BODY_VALUES } from './state';

/** In units per second. At this pace a body goes a hundredth of a unit in a tick. */
const CALM_PACE = 0.6;

/** A body, as the step works on it. */
export class Solid {
  declare readonly entity: Entity;
  // What the state keeps from tick to tick.
  ref: Ref = NOBODY;
  /** Its components as the last step left them, to tell what the game has written since. */
  readonly seen: number[] = new Array(BODY_VALUES).fill(NaN);
  seenText = '';
  /** Where it has stayed close to, and for how many ticks. */
  readonly rest = { x: 0, y: 0, angle: 0, ticks: 0 };
  /** Bodies that rest together share this number. It is 0 for one that is awake. */
  group = 0;
  /** Whether its record is in the resting block. */
  isPackedResting = false;

  // What follows from its components.
  isStale = true;
  /** Whether the last step wrote its place and speed to its components. */
  wasWritten = false;
  readonly shape: ShapeValues = { width: NaN, height: 0, radius: 0, text: '' };
  pieces: Piece[] = [];
  /** The centre of mass, in the entity's own frame. */
  centre = { x: 0, y: 0 };
  /** How fast its surface can approach something, for each unit of spin. 0 for a circle. */
  sweep = 0;
  reach = 0;
  area = 0;
  moment = 0;
  halfThickness = 0;
  isDynamic = false;
  isMoving = false;
  isSensor = false;
  isOneWay = false;
  friction = 0;
  bounce = 0;
  drag = 0;
  gravityScale = 0;
  perMass = 0;
  perInertia = 0;
  /** The centre of mass, in the world. */
  x = 0;
  y = 0;
  angle = 0;
  cos = 1;
  sin = 0;
  vx = 0;
  vy = 0;
  spin = 0;

  // What lasts for one step.
  /** The game has written to it, added it or taken it away since the last step. */
  isChanged = false;
  isGone = false;
  /** Its acceleration by gravity and `applyForce`. */
  ax = 0;
  ay = 0;
  spinUp = 0;
  readonly pointMass = new PointMass();
  /** The speeds that it would have in this substep, were nothing in its way. */
  freeVx = 0;
  freeVy = 0;
  freeSpin = 0;
  /** Its speed at its fastest point. */
  pace = 0;
  /** Whether it has been faster than a crawl, or been moved out of an overlap, since rows were made. */
  hasStirred = false;
  /** How much further it can go before it may meet something that detection passed over. */
  leeway = 0;
  /** Whether its pieces' corners are where the body is. */
  arePiecesPlaced = false;
  /** How far out from its pieces Matter's outlines are; NaN once the body has moved. */
  skin = NaN;
  /** Leads to the body that stands for all that it touches or is joined to. */
  leader: Solid = this;
  /** The island that this body stands for, if it does. */
  island: Island | undefined = undefined;

  constructor(entity: Entity) {
    this.entity = entity;
  }

  /** Whether the step moves it. */
  get isActive(): boolean {
    return this.isDynamic ? this.group === 0 : this.isMoving;
  }

  moveTo(x: number, y: number, angle: number): void {
    this.x = x;
    this.y = y;
    this.turnTo(angle);
    this.arePiecesPlaced = false;
    this.skin = NaN;
  }

  turnTo(angle: number): void {
    if (angle === this.angle) return;
    this.angle = angle;
    this.cos = cos(angle);
    this.sin = sin(angle) + 0;
  }

  measurePace(): void {
    this.pace = hypot(this.vx, this.vy) + Math.abs(this.spin) * this.sweep;
    this.hasStirred ||= this.pace > CALM_PACE;
  }
}

/** One number for two bodies, in either order. */
export function pairKey({ entity: a }: Solid, { entity: b }: Solid): number {
  return Math.min(a, b) * 0x20_0000 + Math.max(a, b);
}

/** Makes `seen` the same as `values`, and says whether it differed. */
export function catchUp(seen: number[], values: readonly number[]): boolean {
  let isDifferent = false;
  for (let i = 0; i < seen.length; i++) {
    if (seen[i] === values[i]) continue;
    seen[i] = values[i];
    isDifferent = true;
  }
  return isDifferent;
}
