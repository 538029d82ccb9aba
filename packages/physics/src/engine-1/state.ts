import type { Entity, Ref, Vector } from '@playhead/core';
import { type Detector, Matter, type MatterBody, type Point } from './matter';

/** Ties an entity to its Matter body. */
export interface Link {
  readonly entity: Entity;
  readonly ref: Ref;
  readonly body: MatterBody;
  /** What the body was built from. A change to any of it builds a new one. */
  readonly recipe: Recipe;
  /** The centre of mass, in the entity's own frame. */
  readonly centre: Vector;
  readonly reach: number;
  readonly halfThickness: number;
  gravityScale: number;
  /** The components as the last step left them, to tell what the game has written since. */
  readonly seen: { x: number; y: number; angle: number; vx: number; vy: number; spin: number };
  /** Where it has stayed close to, and for how many ticks. */
  readonly rest: { x: number; y: number; angle: number; ticks: number };
}

export interface Recipe {
  readonly kind: 'dynamic' | 'static' | 'moving';
  readonly isSensor: boolean;
  readonly fixedRotation: boolean;
  readonly density: number;
  readonly layer: number;
  readonly mask: number;
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly pieces: string;
}

/** Two entities that touch, however many of their pieces do. `a` has the lower id. */
export interface Contact {
  readonly a: Ref;
  readonly b: Ref;
  readonly point: Point;
  /** Points from `a` to `b`. */
  readonly normal: Point;
  /** The last tick in which they touched. */
  tick: number;
}

/** A joint as the last step saw it. */
export interface Tie {
  readonly ref: Ref;
  readonly a: Ref;
  readonly b: Ref;
  /** All of its values, as text. */
  readonly setting: string;
  /** The force that it last bore: along a rope, or along x and y in a pin. */
  readonly load: [number, number];
}

/** Holds data alone, with no function or definition, so that it fits a sim of reloaded code. */
export interface EngineState {
  /** In ascending order of entity. */
  links: Link[];
  readonly detector: Detector;
  /** By {@link pairKey}. */
  readonly contacts: Map<number, Contact>;
  ties: Tie[];
  /** Forces that wait for the next step. */
  readonly pushes: { ref: Ref; x: number; y: number; torque: number }[];
  readonly gravity: Point;
  /** Matter's own ids come from a counter that all worlds share. */
  nextId: number;
  /** Substeps so far. */
  stamp: number;
  /** The length of the last substep, in seconds. */
  substep: number;
}

export function linkOf(body: MatterBody): Link {
  return body.plugin as Link;
}

/** One number for two entities, in either order. */
export function pairKey(a: Entity, b: Entity): number {
  return Math.min(a, b) * 0x20_0000 + Math.max(a, b);
}

export function createState(): EngineState {
  return {
    links: [],
    detector: { bodies: [], collisions: [], pairs: Matter.Pairs.create() },
    contacts: new Map(),
    ties: [],
    pushes: [],
    gravity: { x: 0, y: 0 },
    nextId: 1,
    stamp: 0,
    substep: 0,
  };
}

/** The link of an entity that had a body in the last step. */
export function findLink(state: EngineState, entity: Entity | undefined): Link | undefined {
  if (entity === undefined) return undefined;
  const { links } = state;
  let low = 0;
  let high = links.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (links[middle].entity < entity) low = middle + 1;
    else high = middle;
  }
  return links[low]?.entity === entity ? links[low] : undefined;
}
