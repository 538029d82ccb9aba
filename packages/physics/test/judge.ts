// Builds one scene in Playhead and in planck, a port of Box2D, so that their results can be compared.

import { createWorld, Position, Rotation, Spin, Velocity } from '@playhead/core';
import * as planck from 'planck';
import { Body, BoxShape, CircleShape, chainShape, physics, pin, wheel } from '../src';

/** Box2D's tolerances suit metres. */
const UNITS_PER_METRE = 50;
const metres = (units) => units / UNITS_PER_METRE;
const inMetres = ({ x = 0, y = 0 }) => ({ x: metres(x), y: metres(y) });

export function ours(options = {}) {
  const world = createWorld({ plugins: [physics(options)], capacity: 1024 });
  return {
    add({ x = 0, y = 0, angle = 0, velocity = {}, width, height, radius, points, ...body }) {
      const round = radius ? CircleShape({ radius }) : BoxShape({ width, height });
      const shape = points ? chainShape(points) : round;
      const motion = [Position({ x, y }), Rotation({ angle }), Velocity(velocity)];
      return world.spawn(Body(body), shape, ...motion);
    },
    pin: (body, at, to) => pin(world, body, at, to),
    wheel: (body, to, motor) => wheel(world, body, to, { frequency: 3, damping: 0.7, motor }),
    step: (ticks = 1) => world.step(ticks),
    read: (body) => ({
      ...world.get(body, Position),
      ...world.get(body, Rotation),
      spin: world.get(body, Spin).speed,
    }),
  };
}

function fixtureOf({ width, height, radius, points }) {
  if (points) return new planck.Chain(points.map(inMetres));
  if (radius) return new planck.Circle(metres(radius));
  return new planck.Box(metres(width / 2), metres(height / 2));
}

/** It takes four steps to a tick, as ours does. */
export function judge({ substeps = 4, canRest = true } = {}) {
  const world = new planck.World({ gravity: inMetres({ y: 1000 }), allowSleep: canRest });
  const ground = world.createBody();
  return {
    add(part) {
      const { kind = 'dynamic', angle = 0, velocity = {} } = part;
      const { density = 1, friction = 0.5, bounce = 0 } = part;
      const place = { position: inMetres(part), angle, linearVelocity: inMetres(velocity) };
      const body = world.createBody({ type: kind, ...place });
      body.createFixture(fixtureOf(part), { density, friction, restitution: bounce });
      return body;
    },
    pin: (body, at, to = ground) =>
      world.createJoint(new planck.RevoluteJoint({}, to, body, inMetres(at))),
    wheel(body, to, { speed, maxForce }) {
      // Its frequency is for the wheel's mass against the car's, and ours for the car's alone.
      const frequencyHz = 3 * Math.sqrt(1 + to.getMass() / body.getMass());
      const dampingRatio = (0.7 * frequencyHz) / 3;
      const maxMotorTorque = maxForce / UNITS_PER_METRE ** 4;
      const options = { frequencyHz, dampingRatio, enableMotor: true, motorSpeed: speed };
      const axle = [to, body, body.getPosition(), { x: 0, y: 1 }];
      world.createJoint(new planck.WheelJoint({ ...options, maxMotorTorque }, ...axle));
    },
    step(ticks = 1) {
      for (let i = 0; i < ticks * substeps; i++) world.step(1 / 60 / substeps);
    },
    read(body) {
      const { x, y } = body.getPosition();
      const turning = { angle: body.getAngle(), spin: body.getAngularVelocity() };
      return { x: x * UNITS_PER_METRE, y: y * UNITS_PER_METRE, ...turning };
    },
  };
}
