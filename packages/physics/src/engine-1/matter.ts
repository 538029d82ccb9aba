// Matter's published types lack the solver's modules and fields.

/// <reference path="../matter-modules.d.ts" />

import { cos, sin, type Vector } from '@playhead/core';
import body from 'matter-js/src/body/Body.js';
import collision from 'matter-js/src/collision/Collision.js';
import detector from 'matter-js/src/collision/Detector.js';
import pair from 'matter-js/src/collision/Pair.js';
import pairs from 'matter-js/src/collision/Pairs.js';
import resolver from 'matter-js/src/collision/Resolver.js';

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  min: Point;
  max: Point;
}

/** Speeds are the way gone since the last substep, and `deltaTime` is in milliseconds. */
export interface MatterBody {
  id: number;
  parent: MatterBody;
  parts: MatterBody[];
  vertices: Point[];
  axes: Point[];
  bounds: Bounds;
  position: Point;
  positionPrev: Point;
  positionImpulse: Point;
  velocity: Point;
  force: Point;
  torque: number;
  angle: number;
  anglePrev: number;
  deltaTime: number;
  mass: number;
  inverseMass: number;
  inertia: number;
  inverseInertia: number;
  friction: number;
  frictionAir: number;
  restitution: number;
  isStatic: boolean;
  isSensor: boolean;
  isSleeping: boolean;
  collisionFilter: { category: number; mask: number };
  render: unknown;
  /** Matter's slot for the user's own data. */
  plugin: unknown;
}

interface Collision {
  bodyA: MatterBody;
  bodyB: MatterBody;
  /** The corners that touch. The next substep knows its contacts by them. */
  supports: Point[];
  depth: number;
  parentA: MatterBody;
  parentB: MatterBody;
  /** Points from B to A. */
  normal: Point;
  tangent: Point;
}

export interface Pair {
  id: string;
  collision: Collision;
  contacts: { vertex: Point; normalImpulse: number; tangentImpulse: number }[];
  contactCount: number;
  friction: number;
  restitution: number;
  isActive: boolean;
  isSensor: boolean;
  timeUpdated: number;
}

interface Pairs {
  table: Record<string, Pair>;
  list: Pair[];
  collisionStart: Pair[];
  collisionActive: Pair[];
  collisionEnd: Pair[];
}

export interface Detector {
  bodies: MatterBody[];
  collisions: Collision[];
  pairs: Pairs;
}

interface MatterModules {
  Body: {
    create(options: object): MatterBody;
    setPosition(body: MatterBody, position: Vector, updatesVelocity?: boolean): void;
    setAngle(body: MatterBody, angle: number, updatesVelocity?: boolean): void;
    setStatic(body: MatterBody, isStatic: boolean): void;
    setCentre(body: MatterBody, centre: Vector): void;
    applyForce(body: MatterBody, at: Vector, force: Vector): void;
    update(body: MatterBody, milliseconds: number): void;
  };
  Collision: { create(bodyA: MatterBody, bodyB: MatterBody): Collision };
  Pair: { create(collision: Collision, stamp: number): Pair };
  Detector: { collisions(detector: Detector): Collision[] };
  Pairs: { create(): Pairs; update(pairs: Pairs, collisions: Collision[], stamp: number): void };
  Resolver: {
    preSolvePosition(pairs: Pair[]): void;
    solvePosition(pairs: Pair[], milliseconds: number): void;
    postSolvePosition(bodies: MatterBody[]): void;
  };
}

export const Matter = {
  Body: body,
  Collision: collision,
  Detector: detector,
  Pair: pair,
  Pairs: pairs,
  Resolver: resolver,
} as unknown as MatterModules;

/** Matter counts time in milliseconds. */
export const MILLISECONDS = 1000;

/**
 * Runs Matter with core's sine and cosine. Those of `Math` differ between engines in the last bit,
 * which moves a body tens of units within seconds. Every call into Matter goes through here.
 */
export function withPortableMaths(run: () => void): void {
  const native: Record<'sin' | 'cos', (angle: number) => number> = Math;
  const { sin: nativeSin, cos: nativeCos } = native;
  native.sin = sin;
  native.cos = cos;
  try {
    run();
  } finally {
    native.sin = nativeSin;
    native.cos = nativeCos;
  }
}
