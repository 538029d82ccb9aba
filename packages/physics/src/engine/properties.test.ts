import {
  createRandom,
  createSim,
  defineGame,
  loadSim,
  Position,
  Rotation,
  Spin,
  Velocity,
} from '@playhead/core';
import { expect, test } from 'vitest';
import {
  applyForce,
  Body,
  BoxShape,
  CircleShape,
  castBodyRay,
  chainShape,
  explode,
  Joint,
  massOf,
  physics,
  pin,
  polygonShape,
  rope,
  slider,
  weld,
} from '..';
import { geometryOf, poseOf } from '../shape/geometry';
import { toOuter } from '../shape/polygon';

const SEEDS = [1, 2, 3, 4, 6, 8, 21, 31, 38, 182];
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const ROOM = points([-200, 0], [0, 30], [200, 0], [200, -600], [-200, -600]);

function anyShape(random) {
  const size = () => random.range(8, 20);
  const [a, b] = [size(), size()];
  return random.pick([
    CircleShape({ radius: a }),
    BoxShape({ width: 2 * a, height: 2 * b }),
    polygonShape(points([-a, b], [a, b], [0, -b])),
    polygonShape(points([-a, -b], [0, -b], [0, 0], [a, 0], [a, b], [-a, b])),
  ]);
}

/** Twelve bodies of any shape, weight and bounce, thrown about a closed room. Some may be joined. */
function jumble(seed, { hasJoints, systems }) {
  function setup(world) {
    const random = createRandom(seed);
    world.spawn(Body({ kind: 'static' }), chainShape(ROOM, { isLoop: true }));
    const bodies = [];
    for (let i = 0; i < 12; i++) {
      const at = { x: (i % 4) * 60 - 90, y: -60 - 60 * Math.floor(i / 4) };
      const body = world.spawn(
        Body({
          density: random.range(0.5, 4),
          friction: random.range(0, 1),
          bounce: random.pick([0, 0, 0.5, 0.9]),
        }),
        anyShape(random),
        Position(at),
        Rotation({ angle: random.range(0, 6) }),
        Velocity({ x: random.range(-300, 300), y: random.range(-300, 300) }),
        Spin({ speed: random.range(-5, 5) }),
      );
      const last = bodies.at(-1);
      const between = { x: at.x - 30, y: at.y };
      const limits = { min: -0.5, max: 0.5 };
      const joints = [
        () => pin(world, body, between, last),
        () => pin(world, body, between, last, { limits }),
        () => weld(world, body, between, last),
        () => slider(world, body, { x: 1, y: 0 }, last, { limits: { min: -10, max: 10 } }),
        () => rope(world, body, last),
      ];
      if (hasJoints && i % 4 > 0) random.pick(joints)();
      bodies.push(body);
    }
  }
  return defineGame({ id: 'jumble', capacity: 64, plugins: [physics()], setup, systems });
}

const looseBodies = (world) => world.query(Body).slice(1);

/** Height is counted from the lowest point of the floor. */
function energyOf(world) {
  return looseBodies(world).reduce((sum, body) => {
    const { centre, moment, area } = geometryOf(world, body);
    const { x, y } = world.get(body, Velocity);
    const motion = x * x + y * y + (world.get(body, Spin).speed ** 2 * moment) / area;
    const height = 30 - toOuter(centre, poseOf(world, body)).y;
    return sum + massOf(world, body) * (motion / 2 + 1000 * height);
  }, 0);
}

/** How far a joint's ends are from where it allows them. */
function openingOf(world, joint) {
  const { kind, a, b, ax, ay, bx, by, length, axis } = world.get(joint, Joint);
  const base = poseOf(world, world.deref(b));
  const from = toOuter({ x: bx, y: by }, base);
  const to = toOuter({ x: ax, y: ay }, poseOf(world, world.deref(a)));
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (kind !== 'slider') return Math.hypot(x, y) - length;
  const [cos, sin] = [Math.cos(base.angle + axis), Math.sin(base.angle + axis)];
  return Math.max(Math.abs(y * cos - x * sin), Math.abs(x * cos + y * sin) - 10);
}

test.each(SEEDS)('scene %i gains no energy, loses no body and opens no joint', (seed) => {
  const sim = createSim(jumble(seed, { hasJoints: seed % 2 === 0 }));
  const { world } = sim;
  const first = energyOf(world);
  let [least, gain, opening] = [first, 0, 0];
  for (let tick = 0; tick < 240; tick++) {
    sim.step();
    const energy = energyOf(world);
    gain = Math.max(gain, energy - least);
    least = Math.min(least, energy);
    opening = Math.max(opening, ...world.query(Joint).map((joint) => openingOf(world, joint)));
  }
  expect(gain / first).toBeLessThan(0.001);
  expect(opening).toBeLessThan(2);
  for (const body of looseBodies(world)) {
    const { x, y } = toOuter(geometryOf(world, body).centre, poseOf(world, body));
    expect(Math.abs(x)).toBeLessThan(200);
    expect(y).toBeLessThan(30);
  }
});

/** Does now and then each thing that a game can do to its bodies. */
function meddle(world) {
  const random = world.random('meddling');
  if (!random.chance(world.tick < 100 ? 0.2 : 0.015)) return;
  const body = random.pick(looseBodies(world));
  random.pick([
    () => world.despawn(body),
    () => world.spawn(Body, anyShape(random), Position({ y: -300 })),
    () => world.add(body, Body({ kind: random.pick(['static', 'dynamic']) })),
    () => world.add(body, Body({ isSensor: true, gravityScale: 0, drag: 9 })),
    () => world.add(body, BoxShape({ width: 30 })),
    () => applyForce(world, body, { x: 0, y: -5e6 }),
    () => pin(world, body, world.get(body, Position), undefined, { strength: { force: 4e6 } }),
    () => explode(world, { at: world.get(body, Position), radius: 60, speed: 200 }),
    () => castBodyRay(world, { x: 0, y: -400 }, { x: 0, y: 0 }),
  ])();
}

test.each([1, 24, 34])('scene %i goes on to the bit from any snapshot or save', (seed) => {
  const game = jumble(seed, { hasJoints: seed % 2 === 0, systems: { react: [meddle] } });
  const sim = createSim(game, { seed });
  const other = createSim(game, { seed });
  const history = Array.from({ length: 400 }, (_, tick) => {
    const kept = { snapshot: sim.snapshot(), save: tick % 50 === 49 && sim.save() };
    sim.step();
    return { ...kept, hash: sim.hash() };
  });
  // Backwards, so that the working memory is always that of some other tick.
  for (const [tick, { snapshot, save, hash }] of [...history.entries()].reverse()) {
    other.restore(snapshot);
    other.step();
    expect(other.hash(), `tick ${tick}`).toBe(hash);
    if (!save) continue;
    const loaded = loadSim(game, save);
    for (const later of history.slice(tick, tick + 20)) {
      loaded.step();
      expect(loaded.hash()).toBe(later.hash);
    }
  }
});
