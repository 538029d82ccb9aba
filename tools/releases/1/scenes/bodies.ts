import {
  type Entity,
  type Part,
  Position,
  polar,
  Rotation,
  Spin,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import {
  applyForce,
  applyImpulse,
  Body,
  BodyContactBegan,
  BodyContactEnded,
  BoxShape,
  bodiesWithin,
  CircleShape,
  castBodyRay,
  compoundShape,
  explode,
  impacts,
  isResting,
  Joint,
  massOf,
  physics,
  pin,
  polygonShape,
  rope,
  spring,
  touching,
} from '@playhead/physics';
import { actions, note, scene, times } from './scene';

const { move, fire, jump, dash, aim } = actions;
const STATIC = Body({ kind: 'static' });
const TRIANGLE = [
  { x: -15, y: 10 },
  { x: 0, y: -18 },
  { x: 15, y: 10 },
];

export function box(
  world: World,
  x: number,
  y: number,
  width: number,
  height: number,
  ...parts: Part[]
): Entity {
  return world.spawn(Body, BoxShape({ width, height }), Position({ x, y }), ...parts);
}

export function ball(world: World, x: number, y: number, ...parts: Part[]): Entity {
  return world.spawn(Body, CircleShape({ radius: 8 }), Position({ x, y }), ...parts);
}

/** Its top is at y = 240. */
function floor(world: World): void {
  box(world, 200, 290, 4000, 100, STATIC);
}

function shapes(world: World): void {
  floor(world);
  box(world, 120, 200, 160, 10, STATIC, Rotation({ angle: 0.3 }));
  ball(world, 100, 100, Body({ bounce: 0.5 }));
  box(world, 130, 120, 30, 14, Spin({ speed: 3 }), Body({ friction: 0.05, layer: 2 }));
  box(world, 220, 100, 20, 20, Body({ fixedRotation: true, drag: 1, gravityScale: 0.5 }));
  world.spawn(Body({ density: 3, layer: 2 }), polygonShape(TRIANGLE), Position({ x: 225, y: 180 }));
}

function dynamic(world: World): Entity[] {
  return world.query(Body).filter((entity) => world.get(entity, Body).kind === 'dynamic');
}

/** The player kicks the body that was made last. */
export function kick(world: World): void {
  const entity = dynamic(world).at(-1);
  if (entity === undefined || !world.input.pressed(fire)) return;
  const mass = massOf(world, entity);
  applyImpulse(world, entity, { x: 120 * mass * world.input.axis(move), y: -150 * mass });
}

export function noteBodies(world: World): void {
  for (const { a, b, point, normal, speed } of world.events(BodyContactBegan))
    note(world, a, b, point, normal, speed);
  for (const { a, b } of world.events(BodyContactEnded)) note(world, a, b);
  note(
    world,
    world.query(Body).map((entity) => isResting(world, entity)),
  );
}

function cutJoint(world: World): void {
  const joint = world.first(Joint);
  if (world.tick > 150 && joint !== undefined && world.input.pressed(dash)) world.despawn(joint);
}

const yard = { plugins: [physics()], control: kick, react: noteBodies };

export const bodyScenes = [
  scene('body-shapes', { ...yard, setup: shapes }),
  scene('body-options', {
    ...yard,
    plugins: [physics({ gravity: { x: 60, y: 400 }, substeps: 1, maxSubsteps: 3, canRest: false })],
    setup(world) {
      shapes(world);
      ball(world, 300, 0, Velocity({ y: 9000 }));
    },
  }),
  scene('body-compounds', {
    ...yard,
    setup(world) {
      floor(world);
      const cup = [
        { width: 60, height: 8 },
        { x: -30, y: -14, width: 8, height: 30, angle: -0.2 },
        { x: 30, y: -10, radius: 9 },
      ];
      world.spawn(Body, compoundShape(cup), Position({ x: 200, y: 200 }));
      world.spawn(
        Body,
        compoundShape([
          { x: 20, points: TRIANGLE },
          { width: 30, height: 6 },
        ]),
        Position({ x: 190, y: 120 }),
      );
    },
  }),
  scene('body-stack', {
    ...yard,
    setup(world) {
      floor(world);
      times(6, (i) => box(world, 200 + (i % 2) * 2, 225 - 30 * i, 30, 30));
    },
  }),
  scene('body-resting', {
    ...yard,
    setup(world) {
      floor(world);
      times(6, (i) => box(world, 100 * (i % 3), 230 - 20 * Math.floor(i / 3), 20, 20));
    },
    control(world) {
      const [first, second, third] = dynamic(world);
      if (world.tick === 100) world.despawn(first);
      if (world.tick === 120) world.add(second, BoxShape({ width: 40 }), Body({ density: 2 }));
      if (world.tick === 140) teleport(world, third, world.input.point(aim));
      if (world.tick === 200) ball(world, 0, 150, Velocity({ y: 300 }));
      if (world.tick > 220) kick(world);
    },
  }),
  scene('body-moving', {
    ...yard,
    setup(world) {
      box(world, 200, 200, 300, 12, Body({ kind: 'moving' }));
      box(world, 260, 160, 60, 6, Body({ kind: 'moving' }), Spin({ speed: 2 }));
      floor(world);
      box(world, 180, 180, 20, 20);
      ball(world, 250, 100);
    },
    control: (world) =>
      world.add(
        world.query(Body)[0],
        Velocity({ x: 50 * world.input.axis(move), y: world.input.held(jump) ? -30 : 15 }),
      ),
  }),
  scene('body-sensors', {
    ...yard,
    setup(world) {
      floor(world);
      box(world, 200, 215, 60, 20, Body({ kind: 'static', isSensor: true }));
      box(world, 200, 230, 20, 20, Body({ layer: 2 }));
      ball(world, 200, 60, Body({ isSensor: true }));
      ball(world, 203, 100, Body({ mask: 1 }));
    },
  }),
  scene('body-contacts', {
    ...yard,
    setup: shapes,
    react(world) {
      for (const { a, b, normal, speed } of impacts(world, CircleShape, BoxShape))
        note(world, a, b, normal, speed);
      for (const body of world.query(Body))
        note(
          world,
          touching(world, body).map(({ entity, point, normal }) => [entity, point, normal]),
        );
    },
  }),
  scene('body-forces', {
    ...yard,
    setup: shapes,
    control(world) {
      const at = world.input.point(aim);
      const [first, second, third] = dynamic(world);
      applyForce(world, first, { x: 1e5 * world.input.axis(move), y: 0 });
      if (world.input.held(jump)) applyForce(world, second, { x: 0, y: -5e4 }, at);
      if (world.input.pressed(dash)) applyImpulse(world, third, { x: 9000, y: -9000 }, at);
      if (!world.input.pressed(fire)) return;
      for (const { entity, strength } of explode(world, { at, radius: 250, speed: 300, mass: 500 }))
        note(world, entity, strength);
    },
  }),
  scene('body-queries', {
    ...yard,
    setup(world) {
      box(world, 300, 100, 60, 60, Body({ kind: 'static', isSensor: true }));
      shapes(world);
    },
    react(world) {
      const at = world.input.point(aim);
      for (const filter of [undefined, { mask: 2 }, { includesSensors: true }]) {
        const hit = castBodyRay(world, at, polar(world.time / 3, 500), filter);
        note(
          world,
          hit?.entity,
          hit?.point,
          hit?.normal,
          hit?.distance,
          bodiesWithin(world, at, 90, filter),
        );
      }
    },
  }),
  scene('body-heavy-on-light', {
    ...yard,
    setup(world) {
      floor(world);
      box(world, 200, 230, 20, 20);
      box(world, 201, 210, 20, 20, Body({ density: 50 }));
      ball(world, 900, 230);
    },
  }),
  scene('body-full-bounce', {
    ...yard,
    setup(world) {
      floor(world);
      ball(world, 200, 140, Body({ bounce: 1 }));
      ball(world, 900, 230);
    },
  }),
  scene('body-negative-friction', {
    ...yard,
    setup(world) {
      floor(world);
      box(world, 200, 230, 20, 20, Body({ friction: -1 }), Velocity({ x: 10 }));
    },
  }),
  scene('joint-pin', {
    ...yard,
    setup(world) {
      floor(world);
      const arm = box(world, 230, 100, 60, 8);
      pin(world, arm, { x: 200, y: 100 });
      pin(world, ball(world, 280, 100), { x: 260, y: 100 }, arm);
    },
  }),
  scene('joint-spring', {
    ...yard,
    setup(world) {
      const weight = box(world, 230, 100, 30, 20);
      spring(world, { x: 200, y: 20 }, { entity: weight, at: { x: 220, y: 95 } });
      spring(world, weight, ball(world, 280, 100), { length: 30, frequency: 4, damping: 0.6 });
    },
  }),
  scene('joint-rope', {
    ...yard,
    setup(world) {
      const weight = box(world, 230, 60, 30, 20);
      rope(world, { entity: weight, at: { x: 220, y: 55 } }, { x: 200, y: 20 }, { length: 90 });
      rope(world, weight, ball(world, 280, 60));
    },
  }),
  scene('joint-chain', {
    ...yard,
    setup(world) {
      const links = times(15, (i) => box(world, 20 * i + 10, 0, 20, 5));
      times(15, (i) => pin(world, links[i], { x: 20 * i, y: 0 }, links[i - 1]));
    },
  }),
  scene('joint-cut-among-resting', {
    ...yard,
    setup: (world) =>
      void times(8, (i) => pin(world, ball(world, 50 * i, 100), { x: 50 * i, y: 40 })),
    control: cutJoint,
  }),
];
