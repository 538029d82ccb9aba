import type { Entity, Hasher, ReadonlyWorld, Ref, Resource, Vector } from '@playhead/core';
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

/** Copies a graph of objects, arrays and maps. It is several times faster than `structuredClone`. */
function copyGraph<T>(value: T, copies: Map<unknown, unknown>): T {
  if (typeof value !== 'object' || value === null) return value;
  const known = copies.get(value);
  if (known) return known as T;
  if (value instanceof Map) {
    return new Map([...value].map(([key, item]) => [key, copyGraph(item, copies)])) as T;
  }
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  copies.set(value, copy);
  if (Array.isArray(copy)) {
    for (let i = 0; i < copy.length; i++) copy[i] = copyGraph(copy[i], copies);
  } else {
    for (const key in copy) {
      if (typeof copy[key] === 'object') copy[key] = copyGraph(copy[key], copies);
    }
  }
  return copy as T;
}

function hashEngine(state: EngineState, hasher: Hasher): void {
  const add = (...values: number[]): void => {
    for (const value of values) hasher.number(value);
  };
  const addPoints = (...points: Vector[]): void => {
    for (const { x, y } of points) add(x, y);
  };
  add(state.substep, state.links.length, state.contacts.size);
  addPoints(state.gravity);
  for (const { ref, body, rest } of state.links) {
    add(ref, body.angle, body.anglePrev, Number(body.isSleeping));
    add(rest.angle, rest.ticks);
    addPoints(rest, body.position, body.positionPrev, body.positionImpulse, body.vertices[0]);
  }
  for (const { collision, contacts } of state.detector.pairs.list) {
    add(linkOf(collision.parentA).ref, linkOf(collision.parentB).ref);
    for (const contact of contacts) add(contact.normalImpulse, contact.tangentImpulse);
  }
  for (const { a, b, normal } of state.contacts.values()) add(a, b, normal.x, normal.y);
  for (const { ref, x, y, torque } of state.pushes) add(ref, x, y, torque);
  for (const { setting, load } of state.ties) {
    hasher.text(setting);
    add(...load);
  }
}

const Engine: Resource<EngineState> = {
  name: 'Physics',
  create: () => ({
    links: [],
    detector: { bodies: [], collisions: [], pairs: Matter.Pairs.create() },
    contacts: new Map(),
    ties: [],
    pushes: [],
    gravity: { x: 0, y: 0 },
    nextId: 1,
    stamp: 0,
    substep: 0,
  }),
  copy: (state) => copyGraph(state, new Map()),
  hash: hashEngine,
};

export function engineOf(world: ReadonlyWorld): EngineState {
  return world.resource(Engine) as EngineState;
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
