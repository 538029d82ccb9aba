import {
  defineResource,
  Position,
  parseTileGrid,
  type ReadonlyWorld,
  Velocity,
  type World,
} from '@playhead/core';
import {
  Body,
  Crushed,
  chainShape,
  Joint,
  JointBroke,
  JointMotor,
  jointLoad,
  Platformer,
  PlatformerIntent,
  physics,
  pin,
  platformerPhysics,
  polygonShape,
  rope,
  slider,
  type Terrain,
  weld,
  wheel,
} from '@playhead/physics';
import { ball, box, kick, noteBodies } from '../../1/scenes/bodies';
import { hero, steer } from '../../1/scenes/platforms';
import { actions, note, scene, times } from '../../1/scenes/scene';

const STATIC = Body({ kind: 'static' });
const yard = { plugins: [physics()], control: kick, react: noteBodies };
const pointsOf = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

const Shaft = defineResource(
  'Shaft',
  parseTileGrid(
    ['', '..H##..#', '..H....#', '..H....#', '..H....#', '..H../##', '########'],
    { '#': 1, H: 2, '/': 3 },
    { tileWidth: 16, outside: 1 },
  ),
);
const SLOPE = [pointsOf([0, 16], [16, 0], [16, 16])];

function terrain(world: ReadonlyWorld): Terrain {
  return {
    grid: world.resource(Shaft),
    isLadder: (tile) => tile === 2,
    shapesOf: (tile) => (tile === 3 ? SLOPE : undefined),
  };
}

function hills(world: World): void {
  const points = times(30, (i) => ({ x: 60 * i - 600, y: 240 + 9 * (i % 3) }));
  world.spawn(STATIC, chainShape(points));
}

export const bodyScenes = [
  scene('body-chains-and-hollows', {
    ...yard,
    setup(world) {
      hills(world);
      const cup = pointsOf(
        [-30, -20],
        [-20, -20],
        [-20, 0],
        [20, 0],
        [20, -20],
        [30, -20],
        [30, 9],
        [-30, 9],
      );
      world.spawn(Body, polygonShape(cup), Position({ x: 200, y: 200 }));
      world.spawn(STATIC, chainShape(pointsOf([0, 150], [40, 120], [80, 150]), { isLoop: true }));
      box(world, 30, 80, 14, 14);
      ball(world, 205, 120);
    },
  }),
  scene('joint-weld', {
    ...yard,
    setup(world) {
      const beam = box(world, 230, 100, 60, 8);
      weld(world, beam, { x: 200, y: 100 });
      weld(world, ball(world, 268, 100), { x: 260, y: 100 }, beam);
    },
  }),
  scene('joint-slider', {
    ...yard,
    setup(world) {
      const lift = box(world, 100, 100, 60, 8);
      const limits = { min: -40, max: 50 };
      slider(world, lift, { x: 0, y: 1 }, undefined, { limits, motor: { speed: -30 } });
      slider(world, box(world, 100, 80, 10, 10), { x: 1, y: 0.2 }, lift, { limits });
    },
  }),
  scene('joint-limits-and-motor', {
    ...yard,
    setup(world) {
      pin(world, box(world, 100, 100, 80, 8), { x: 100, y: 100 }, undefined, {
        motor: { speed: 2 },
      });
      const limits = { min: -0.5, max: 0.7 };
      pin(world, box(world, 230, 100, 60, 8), { x: 200, y: 100 }, undefined, { limits });
    },
  }),
  scene('joint-wheel', {
    ...yard,
    setup(world) {
      hills(world);
      const car = box(world, 200, 205, 50, 10);
      for (const x of [182, 218]) wheel(world, ball(world, x, 220), car, { motor: { speed: 0 } });
    },
    control(world) {
      const speed = 12 * world.input.axis(actions.move);
      for (const motor of world.query(JointMotor)) world.add(motor, JointMotor({ speed }));
    },
  }),
  scene('joint-breaking', {
    ...yard,
    setup(world) {
      hills(world);
      times(6, (i) => {
        const strength = { force: 10 ** (2 * i) };
        rope(world, { x: 50 * i, y: 20 }, ball(world, 50 * i + 20, 30), { length: 70, strength });
      });
    },
    react(world) {
      for (const { joint, force } of world.events(JointBroke)) note(world, joint, force);
      for (const joint of world.query(Joint)) note(world, jointLoad(world, joint).force);
    },
  }),
  scene('platformer-walls-and-ladders', {
    plugins: [platformerPhysics({ terrain })],
    setup(world) {
      const moves = Platformer({ wallSlideSpeed: 30, wallJumpHeight: 30 });
      times(4, (i) => hero(world, [40, 6, 106, 70][i], 50, moves, Body({ mask: 0 })));
    },
    control(world) {
      steer(world);
      const climb = world.tick % 120 < 80 ? -1 : 1;
      const [climber, ...others] = world.query(Platformer);
      world.add(climber, PlatformerIntent({ move: 0, jump: false, dash: false, climb }));
      for (const [i, move] of [-1, 1].entries()) {
        if (world.tick < 150)
          world.add(others[i], PlatformerIntent({ move, jump: world.tick % 30 > 15 }));
      }
    },
  }),
  scene('platformer-steps-and-crushing', {
    plugins: [platformerPhysics()],
    setup(world) {
      times(5, (i) => box(world, 200 + 30 * i, 120 - 3 * i, 400, 40, STATIC));
      box(world, -300, 120, 200, 40, STATIC);
      box(world, -300, 20, 200, 20, Body({ kind: 'moving' }), Velocity({ y: 30 }));
      hero(world, 10, 89, PlatformerIntent({ move: 1 }));
      hero(world, -300, 89);
    },
    react: (world) =>
      note(
        world,
        world.events(Crushed).map(({ entity }) => entity),
      ),
  }),
];
