import type { Hasher, ReadonlyWorld, Resource, Vector } from '@playhead/core';
import { loadState, saveState } from './save';
import { createState, type EngineState, linkOf } from './state';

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
  create: createState,
  copy: (state) => copyGraph(state, new Map()),
  hash: hashEngine,
  save: saveState,
  load: loadState,
};

export function engineOf(world: ReadonlyWorld): EngineState {
  return world.resource(Engine) as EngineState;
}
