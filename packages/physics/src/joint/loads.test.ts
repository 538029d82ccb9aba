import { createWorld, Position, Rotation, Spin, Velocity } from '@playhead/core';
import { describe, expect, test } from 'vitest';
import { ball, box, collect, space } from '../../test/yard';
import {
  isResting,
  Joint,
  JointBroke,
  JointMotor,
  jointLoad,
  massOf,
  physics,
  pin,
  rope,
  slider,
  spring,
  weld,
} from '..';

const origin = { x: 0, y: 0 };
const hanging = () => space({ gravity: { x: 0, y: 1000 } });
/** 100 long and level, with its left end at the origin. */
const beam = (world) => box(world, 50, 0, {}, 100, 10);
const BEAM_WEIGHT = 1e6;
const BEAM_TORQUE = 50 * BEAM_WEIGHT;

describe('a pin', () => {
  test('stops at either limit', () => {
    const world = hanging();
    const arm = beam(world);
    const joint = pin(world, arm, origin, undefined, { limits: { min: -0.3, max: 0.5 } });
    for (let i = 0; i < 90; i++) {
      world.step();
      expect(world.get(arm, Rotation).angle).toBeLessThan(0.51);
    }
    expect(world.get(arm, Rotation).angle).toBeCloseTo(0.5, 2);
    world.add(joint, JointMotor({ speed: -3, maxForce: 3 * BEAM_TORQUE }));
    world.step(60);
    expect(world.get(arm, Rotation).angle).toBeCloseTo(-0.3, 2);
  });

  test('turns at the speed of its motor', () => {
    const world = hanging();
    const arm = beam(world);
    pin(world, arm, origin, undefined, { motor: { speed: 2 } });
    world.step(120);
    expect(world.get(arm, Spin).speed).toBeCloseTo(2, 2);
    expect(world.get(arm, Rotation).angle).toBeCloseTo(4, 1);
  });

  test.each([
    [1.05, true],
    [0.95, false],
  ])('with a brake of %d times the load holds: %s', (share, holds) => {
    const world = hanging();
    const arm = beam(world);
    pin(world, arm, origin, undefined, { motor: { maxForce: share * BEAM_TORQUE } });
    world.step(60);
    expect(world.get(arm, Rotation).angle < 0.01).toBe(holds);
  });
});

test('five beams welded end to end stand out level, and the root bears them all', () => {
  const world = hanging();
  const beams = [0, 1, 2, 3, 4].map((i) => box(world, 20 + 40 * i, 0, {}, 40, 10));
  const [root] = beams.map((each, i) => weld(world, each, { x: 40 * i, y: 0 }, beams[i - 1]));
  world.step(180);
  expect(Math.abs(world.get(beams[4], Position).y)).toBeLessThan(2);
  expect(jointLoad(world, root).force / 2e6).toBeCloseTo(1, 1);
  expect(jointLoad(world, root).torque / 2e8).toBeCloseTo(1, 1);
});

describe('a slider', () => {
  test('runs down its axis without turning, as far as its limit', () => {
    const world = hanging();
    const carriage = box(world, 0, 0);
    slider(world, carriage, { x: 3, y: 4 }, undefined, { limits: { max: 100 } });
    world.add(carriage, Spin({ speed: 9 }));
    world.step(90);
    const place = { x: expect.closeTo(60, 1), y: expect.closeTo(80, 1) };
    expect(world.get(carriage, Position)).toEqual(place);
    expect(world.get(carriage, Rotation).angle).toBeCloseTo(0, 3);
  });

  test('lifts a load 20 times its own mass, off centre, at the speed of its motor', () => {
    const world = hanging();
    const lift = box(world, 0, 0, {}, 160, 10);
    const load = box(world, 50, -25, { density: 20 });
    slider(world, lift, { x: 0, y: -1 }, undefined, { motor: { speed: 50 } });
    world.step(120);
    expect(Math.abs(world.get(load, Position).y + 125)).toBeLessThan(1);
    expect(world.get(load, Position).x).toBeCloseTo(50, 0);
  });
});

test.each([1, -1])('a motor of endless force stops at a limit, going %d', (way) => {
  const world = hanging();
  const [arm, lift] = [beam(world), box(world, 500, 0)];
  const within = (reach) => ({
    limits: { min: -reach, max: reach },
    motor: { speed: way * reach },
  });
  pin(world, arm, origin, undefined, within(1));
  slider(world, lift, { x: 0, y: 1 }, undefined, within(40));
  world.step(180);
  expect(world.get(arm, Rotation).angle).toBeCloseTo(way, 2);
  expect(world.get(lift, Position).y).toBeCloseTo(40 * way, 1);
});

describe('breaking', () => {
  test.each([
    ['pin', (world, load, options) => pin(world, load, origin, undefined, options)],
    ['weld', (world, load, options) => weld(world, load, origin, undefined, options)],
    ['slider', (world, load, options) => slider(world, load, { x: 1, y: 0 }, undefined, options)],
    ['rope', (world, load, options) => rope(world, load, origin, options)],
    ['spring', (world, load, options) => spring(world, load, origin, { ...options, damping: 2 })],
  ])('a %s holds a weight under its strength, and breaks under one over it', (_, join) => {
    const breaks = [1.1, 0.9].map((share) => {
      const world = hanging();
      const load = ball(world, 0, 50);
      join(world, load, { strength: { force: share * 1000 * massOf(world, load) } });
      const events = collect(world, JointBroke, 120);
      expect(world.get(load, Position).y > 200).toBe(events.length > 0);
      expect(world.query(Joint)).toHaveLength(1 - events.length);
      return events.map(({ a, b }) => [a === load, b]);
    });
    expect(breaks).toEqual([[], [[true, undefined]]]);
  });

  test('a weld breaks by its torque', () => {
    const world = hanging();
    weld(world, beam(world), origin, undefined, { strength: { torque: 0.9 * BEAM_TORQUE } });
    expect(collect(world, JointBroke, 10)).toHaveLength(1);
  });

  test('a weak joint hardly slows what breaks it', () => {
    const world = space();
    const shot = ball(world, 0, 0, { x: 600 });
    rope(world, shot, origin, { length: 55, strength: { force: 1000 } });
    world.step(20);
    expect(world.get(shot, Velocity).x).toBeCloseTo(600, 0);
  });
});

test('to cut or change one joint among resting pendulums wakes only its own', () => {
  const world = createWorld({ plugins: [physics()], capacity: 512 });
  const bobs = Array.from({ length: 200 }, (_, i) => ball(world, 30 * i, 50));
  const pins = bobs.map((bob, i) => pin(world, bob, { x: 30 * i, y: 0 }));
  world.step(40);
  world.despawn(pins[7]);
  world.add(pins[9], JointMotor({ speed: 0.1 }));
  rope(world, bobs[11], origin);
  world.step();
  expect(bobs.filter((bob) => !isResting(world, bob))).toEqual([bobs[7], bobs[9], bobs[11]]);
});

describe('mistakes', () => {
  test.each([
    [(world, body) => pin(world, body, { x: NaN, y: 0 }), /A pin on entity 1 has "ax" NaN/],
    [(world, body) => rope(world, body, origin, { length: -1 }), /"length" -1/],
    [(world, body) => spring(world, body, origin, { frequency: NaN }), /"frequency" NaN/],
    [(world, body) => slider(world, body, origin), /axis must be a finite direction/],
    [(world, body) => pin(world, body, origin, body), /to itself/],
    [(world, body) => pin(world, body, origin, undefined, { limits: { min: 1, max: 0 } }), /room/],
    [(world, body) => weld(world, body, origin, undefined, { strength: { force: -1 } }), /"force"/],
  ])('a bad joint is refused as it is made (%#)', (join, message) => {
    const world = space();
    expect(() => join(world, ball(world, 0, 0))).toThrow(message);
    expect(world.query(Joint)).toEqual([]);
  });

  test('a bad value written later names the joint, before it spoils a body', () => {
    const world = hanging();
    const bob = ball(world, 0, 50);
    const joint = pin(world, bob, origin);
    world.step();
    world.add(joint, Joint({ bx: NaN }));
    expect(() => world.step()).toThrow(`Entity ${joint}, a pin joint, has "bx" NaN`);
    expect(world.get(bob, Position).y).toBeCloseTo(50, 1);
  });
});
