// Components are the truth: these carry them into Matter before a step, and back after it.

import { Position, Rotation, Spin, Velocity, type World } from '@playhead/core';
import { Body } from '../body/body';
import { toOuter, turn } from '../shape/polygon';
import { Matter, MILLISECONDS } from './matter';
import { wake, wakeAround } from './sleep';
import type { EngineState, Link } from './state';

function requireFinite({ entity }: Link, names: string, sum: number): void {
  if (!Number.isFinite(sum)) throw new Error(`Entity ${entity} has a ${names} that is not finite`);
}

function place(state: EngineState, link: Link, x: number, y: number, angle: number): void {
  requireFinite(link, 'Position or Rotation', x + y + angle);
  const { body, seen } = link;
  const isNew = Number.isNaN(seen.x);
  if (!isNew) wakeAround(state, body.bounds);
  if (angle !== body.angle) Matter.Body.setAngle(body, angle);
  Matter.Body.setPosition(body, toOuter(link.centre, { x, y, angle }));
  // An awake body wakes what it hits, but Matter never tests a static one against a sleeper.
  if (body.isStatic) wakeAround(state, body.bounds);
  seen.x = x;
  seen.y = y;
  seen.angle = angle;
}

/** Sets a dynamic body's speeds, per second. */
export function setSpeeds({ body, recipe }: Link, vx: number, vy: number, spin: number): void {
  const seconds = body.deltaTime / MILLISECONDS;
  body.positionPrev.x = body.position.x - vx * seconds;
  body.positionPrev.y = body.position.y - vy * seconds;
  body.anglePrev = body.angle - (recipe.fixedRotation ? 0 : spin * seconds);
}

export function readComponents(world: World, state: EngineState): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { angle } = world.store(Rotation);
  const { speed: spin } = world.store(Spin);
  const { friction, bounce, drag, gravityScale } = world.store(Body);
  for (const link of state.links) {
    const { entity, body, seen } = link;
    if (x[entity] !== seen.x || y[entity] !== seen.y || angle[entity] !== seen.angle) {
      place(state, link, x[entity], y[entity], angle[entity]);
    }
    if (vx[entity] !== seen.vx || vy[entity] !== seen.vy || spin[entity] !== seen.spin) {
      requireFinite(link, 'Velocity or Spin', vx[entity] + vy[entity] + spin[entity]);
      seen.vx = vx[entity];
      seen.vy = vy[entity];
      seen.spin = spin[entity];
      wake(state, link);
      if (body.isStatic) setSpeeds(link, 0, 0, 0);
      else setSpeeds(link, seen.vx, seen.vy, seen.spin);
    }
    const dragPerTick = drag[entity] * world.dt;
    if (
      body.friction !== friction[entity] ||
      body.restitution !== bounce[entity] ||
      body.frictionAir !== dragPerTick ||
      link.gravityScale !== gravityScale[entity]
    ) {
      const sum = friction[entity] + bounce[entity] + dragPerTick + gravityScale[entity];
      requireFinite(link, 'friction, bounce, drag or gravityScale', sum);
      body.friction = friction[entity];
      body.restitution = bounce[entity];
      body.frictionAir = dragPerTick;
      link.gravityScale = gravityScale[entity];
      wakeAround(state, body.bounds);
    }
  }
}

export function writeComponents(world: World, links: readonly Link[]): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { angle } = world.store(Rotation);
  const { speed: spin } = world.store(Spin);
  for (const { entity, body, seen, centre } of links) {
    const { position, positionPrev } = body;
    const offset = centre.x === 0 && centre.y === 0 ? centre : turn(centre, body.angle);
    x[entity] = seen.x = position.x - offset.x;
    y[entity] = seen.y = position.y - offset.y;
    angle[entity] = seen.angle = body.angle;
    if (body.isStatic) continue;
    const rate = MILLISECONDS / body.deltaTime;
    vx[entity] = seen.vx = (position.x - positionPrev.x) * rate;
    vy[entity] = seen.vy = (position.y - positionPrev.y) * rate;
    spin[entity] = seen.spin = (body.angle - body.anglePrev) * rate;
  }
}
