// The parts of Matter that integrate, find collisions and separate overlaps. Its published types ask
// for whole bodies, of which each part reads only the members here. None of this takes a sine or a
// cosine, since the bodies that Matter moves have no outline for it to turn.

/// <reference path="../matter-modules.d.ts" />

import type { Vector } from '@playhead/core';
import body from 'matter-js/src/body/Body.js';
import detector from 'matter-js/src/collision/Detector.js';
import resolver from 'matter-js/src/collision/Resolver.js';

/** Matter counts time in milliseconds. */
export const MILLISECONDS = 1000;
/** Matter's air friction is the share of speed that is lost in this many seconds. */
export const BASE_STEP = 1 / 60;

/**
 * A class, since every plain `{ x, y }` in a program shares one layout. Once any of those has held
 * something other than a number, each write to any of them allocates.
 */
export class Point {
  x = 0;
  y = 0;

  set(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }
}

/** A corner of an outline. */
export class Vertex {
  x = 0;
  y = 0;

  constructor(readonly index: number) {}

  set(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }
}

/**
 * A body's mass, as Matter moves it through one substep. It starts each substep at the origin, so
 * Matter keeps nothing that a snapshot would need. Its velocities are the way gone in a substep.
 */
export class PointMass {
  readonly position = new Point();
  readonly positionPrev = new Point();
  readonly velocity = new Point();
  angle = 0;
  anglePrev = 0;
  angularVelocity = 0;
  /** Its mass and inertia are 1, so these are accelerations. */
  readonly force = new Point();
  torque = 0;
  readonly mass = 1;
  readonly inertia = 1;
  frictionAir = 0;
  deltaTime = 0;
  readonly timeScale = 1;
  readonly parts = [];
  /** How far it must go to leave what it overlaps, and how many overlaps share in that. */
  readonly positionImpulse = new Point();
  totalContacts = 0;
  isStatic = false;
  readonly isSleeping = false;
}

/** Two bodies to be moved apart. */
export interface Overlap {
  readonly isActive: true;
  readonly isSensor: false;
  readonly contactCount: 1;
  readonly slop: 0;
  separation: number;
  readonly collision: {
    readonly parentA: PointMass;
    readonly parentB: PointMass;
    /** From B to A. */
    readonly normal: Vector;
    readonly depth: number;
  };
}

/** A convex outline. */
export interface Outline {
  id: number;
  readonly parent: Outline;
  readonly parts: readonly Outline[];
  readonly position: Vector;
  readonly vertices: readonly Vertex[];
  readonly axes: readonly Vector[];
  readonly bounds: { readonly min: Point; readonly max: Point };
  /** Two static outlines are never compared. */
  isStatic: boolean;
  readonly isSleeping: boolean;
  /** Outlines that share a negative `group` never meet. */
  readonly collisionFilter: { category: number; mask: number; group: number };
}

export interface Detector<T extends Outline> {
  bodies: T[];
  /** `bodyA` has the lower id. */
  readonly collisions: { bodyA: T; bodyB: T }[];
  readonly pairs: null;
}

interface MatterModules {
  Body: { update(body: PointMass, milliseconds: number): void };
  Detector: { collisions<T extends Outline>(detector: Detector<T>): Detector<T>['collisions'] };
  Resolver: {
    preSolvePosition(overlaps: readonly Overlap[]): void;
    solvePosition(overlaps: readonly Overlap[], milliseconds: number): void;
  };
}

export const Matter = {
  Body: body,
  Detector: detector,
  Resolver: resolver,
} as unknown as MatterModules;
