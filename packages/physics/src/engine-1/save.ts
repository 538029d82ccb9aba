// A stored format: one list of numbers and one of texts, in the order that this file gives. Changing
// that order makes old saves unreadable.

import type { Entity, Ref } from '@playhead/core';
import { boxGeometry, circleGeometry, type Geometry, polygonGeometry } from '../shape/geometry';
import { buildBody } from './build-body';
import { Matter, type MatterBody, type Pair, type Point } from './matter';
import { type Contact, createState, type EngineState, type Link, type Recipe } from './state';

const FORMAT = 1;
const KINDS = ['dynamic', 'static', 'moving'] as const;
/** In place of a corner's number: no point at all, or one on a circle's rim. */
const NO_POINT = -1;
const RIM_POINT = -2;

interface Saved {
  readonly format: number;
  readonly numbers: Float64Array;
  readonly texts: readonly string[];
}

/** Writes, or reads back, some numbers and flags of an object. */
type Visit = <T extends object>(owner: T, ...names: (keyof T)[]) => void;

function visitPoints(visit: Visit, points: readonly Point[]): void {
  for (const point of points) visit(point, 'x', 'y');
}

function visitLink(visit: Visit, link: Link): void {
  const { body, seen, rest } = link;
  visit(link, 'gravityScale');
  visit(seen, 'x', 'y', 'angle', 'vx', 'vy', 'spin');
  visit(rest, 'x', 'y', 'angle', 'ticks');
  visit(body, 'angle', 'anglePrev', 'torque', 'deltaTime', 'isSleeping');
  visit(body, 'friction', 'frictionAir', 'restitution');
  visitPoints(visit, [body.positionPrev, body.positionImpulse, body.velocity, body.force]);
  // Matter moves corners a substep at a time, so their last bits can't be had from the pose.
  for (const { position, bounds, vertices, axes } of body.parts) {
    visitPoints(visit, [position, bounds.min, bounds.max, ...vertices, ...axes]);
  }
}

function visitPair(visit: Visit, pair: Pair): void {
  visit(pair, 'contactCount', 'friction', 'restitution', 'isActive', 'timeUpdated');
  visit(pair.collision, 'depth');
  visitPoints(visit, [pair.collision.normal, pair.collision.tangent]);
  for (const contact of pair.contacts) visit(contact, 'normalImpulse', 'tangentImpulse');
}

function visitContact(visit: Visit, contact: Contact): void {
  visit(contact, 'a', 'b', 'tick');
  visitPoints(visit, [contact.point, contact.normal]);
}

function visitTotals(visit: Visit, state: EngineState): void {
  visit(state, 'nextId', 'stamp', 'substep');
  visitPoints(visit, [state.gravity]);
}

function cornersOf({ collision }: Pair): Point[] {
  return [...collision.bodyA.vertices, ...collision.bodyB.vertices];
}

export function saveState(state: EngineState): Saved {
  const numbers: number[] = [];
  const texts: string[] = [];
  const visit: Visit = (owner, ...names) => {
    for (const name of names) numbers.push(Number(owner[name]));
  };
  function writeList<T>(items: readonly T[], write: (item: T) => void): void {
    numbers.push(items.length);
    for (const item of items) write(item);
  }
  writeList(state.links, (link) => {
    const { recipe, body } = link;
    const firstId = Math.min(...body.parts.map(({ id }) => id));
    numbers.push(firstId, link.entity, link.ref, KINDS.indexOf(recipe.kind));
    visit(recipe, 'isSensor', 'fixedRotation', 'density', 'layer', 'mask');
    visit(recipe, 'width', 'height', 'radius');
    texts.push(recipe.pieces);
    visitLink(visit, link);
  });
  writeList(state.detector.bodies, ({ id }) => numbers.push(id));
  writeList(state.detector.pairs.list, (pair) => {
    const { bodyA, bodyB, supports } = pair.collision;
    const corners = cornersOf(pair);
    numbers.push(bodyA.id, bodyB.id);
    for (const point of [...supports, ...pair.contacts.map(({ vertex }) => vertex)]) {
      if (!point) numbers.push(NO_POINT);
      else if (corners.includes(point)) numbers.push(corners.indexOf(point));
      else numbers.push(RIM_POINT, point.x, point.y);
    }
    visitPair(visit, pair);
  });
  writeList([...state.contacts], ([key, contact]) => {
    numbers.push(key);
    visitContact(visit, contact);
  });
  writeList(state.ties, ({ ref, a, b, load, setting }) => {
    numbers.push(ref, a, b, ...load);
    texts.push(setting);
  });
  writeList(state.pushes, (push) => visit(push, 'ref', 'x', 'y', 'torque'));
  visitTotals(visit, state);
  return { format: FORMAT, numbers: Float64Array.from(numbers), texts };
}

function geometryFrom({ width, height, radius, pieces }: Recipe): Geometry {
  if (width > 0) return boxGeometry(width, height);
  return radius > 0 ? circleGeometry(radius) : polygonGeometry(pieces);
}

function damaged(): never {
  throw new Error('The saved physics is damaged, or comes from a later version of Playhead');
}

export function loadState(saved: object): EngineState {
  const { format, numbers, texts } = saved as Saved;
  if (format !== FORMAT || !(numbers instanceof Float64Array) || !Array.isArray(texts)) damaged();
  let numbersRead = 0;
  let textsRead = 0;
  const next = <T extends number = number>(): T => (numbers[numbersRead++] ?? damaged()) as T;
  const nextText = (): string => texts[textsRead++] ?? damaged();
  const visit: Visit = (owner, ...names) => {
    for (const name of names) {
      Reflect.set(owner, name, typeof owner[name] === 'boolean' ? next() === 1 : next());
    }
  };
  function readList<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = next(); left > 0; left--) items.push(read());
    return items;
  }

  const state = createState();
  const parts = new Map<number, MatterBody>();
  const nextPart = (): MatterBody => parts.get(next()) ?? damaged();
  state.links = readList(() => {
    state.nextId = next();
    const [entity, ref] = [next<Entity>(), next<Ref>()];
    const recipe: Recipe = {
      kind: KINDS[next()] ?? damaged(),
      isSensor: next() === 1,
      fixedRotation: next() === 1,
      density: next(),
      layer: next(),
      mask: next(),
      width: next(),
      height: next(),
      radius: next(),
      pieces: nextText(),
    };
    const link = buildBody(state, entity, ref, recipe, geometryFrom(recipe));
    visitLink(visit, link);
    for (const part of link.body.parts) parts.set(part.id, part);
    return link;
  });
  const { detector } = state;
  detector.bodies = readList(nextPart);
  detector.pairs.list = readList(() => {
    const pair = Matter.Pair.create(Matter.Collision.create(nextPart(), nextPart()), 0);
    const corners = cornersOf(pair);
    const nextPoint = (): Point => {
      const index = next();
      return index === RIM_POINT ? { x: next(), y: next() } : (corners[index] ?? null);
    };
    pair.collision.supports = [nextPoint(), nextPoint()];
    for (const contact of pair.contacts) contact.vertex = nextPoint();
    visitPair(visit, pair);
    detector.pairs.table[pair.id] = pair;
    return pair;
  });
  readList(() => {
    const contact = { point: {}, normal: {} } as Contact;
    state.contacts.set(next(), contact);
    visitContact(visit, contact);
  });
  state.ties = readList(() => ({
    ref: next<Ref>(),
    a: next<Ref>(),
    b: next<Ref>(),
    load: [next(), next()],
    setting: nextText(),
  }));
  readList(() => state.pushes.push({ ref: next<Ref>(), x: next(), y: next(), torque: next() }));
  visitTotals(visit, state);
  return state;
}
