import {
  cellAt,
  defineResource,
  type Entity,
  Landed,
  type Part,
  Position,
  parseTileGrid,
  type ReadonlyWorld,
  setTile,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import {
  Body,
  BoxShape,
  characterOf,
  Dashed,
  Jumped,
  launch,
  OneWay,
  Platformer,
  PlatformerIntent,
  physics,
  platformerPhysics,
  polygonShape,
  stepCharacter,
  type Terrain,
  TileCollider,
  tileColliders,
} from '@playhead/physics';
import { ball, box, kick, noteBodies } from './bodies';
import { actions, note, scene, times } from './scene';

const { move, fire, jump, dash, drop, aim } = actions;
const STATIC = Body({ kind: 'static' });
const MOVES = Platformer({ airJumps: 1, jumpBoost: 1.3, dashDistance: 50 });

/** The floor's top is at y = 96. */
const Level = defineResource(
  'Level',
  parseTileGrid(
    ['', '..#.......#', '', '...---..##...--', '', '#.....#......#', '################'],
    { '#': 1, '-': 2 },
    { tileWidth: 16, outside: 1 },
  ),
);
const step = parseTileGrid(['...#########', '############'], { '#': 1 }, { tileWidth: 16 });

function terrain(world: ReadonlyWorld): Terrain {
  return {
    grid: world.resource(Level),
    isSolid: (tile) => tile === 1,
    isOneWay: (tile) => tile === 2,
  };
}

export function hero(world: World, x: number, y: number, ...parts: Part[]): Entity {
  return world.spawn(Platformer, BoxShape({ width: 12, height: 20 }), Position({ x, y }), ...parts);
}

export function steer(world: World): void {
  const { input } = world;
  const intent = {
    move: input.axis(move),
    jump: input.held(jump),
    dash: input.held(dash),
    drop: input.held(drop),
  };
  for (const entity of world.query(Platformer)) world.add(entity, PlatformerIntent(intent));
}

/** Leaves each character to its own intent for three seconds, and then hands it to the player. */
function steerLater(world: World): void {
  if (world.tick > 180) steer(world);
}

function noteMoves(world: World): void {
  for (const { entity, isAirJump } of world.events(Jumped)) note(world, entity, isAirJump);
  for (const { entity } of world.events(Dashed)) note(world, entity);
  for (const { entity, speed } of world.events(Landed)) note(world, entity, speed);
}

function ramp(world: World, x: number, y: number, width: number, rise: number): void {
  world.spawn(
    STATIC,
    polygonShape([
      { x, y },
      { x: x + width, y: y - rise },
      { x: x + width, y },
    ]),
  );
}

const onTiles = { plugins: [platformerPhysics({ terrain })], control: steer, react: noteMoves };
const onBodies = { ...onTiles, plugins: [platformerPhysics()] };

export const platformScenes = [
  scene('tile-colliders', {
    plugins: [tileColliders({ terrain, tileFriction: 0.3, tileBounce: 0.2 }), physics()],
    setup(world) {
      ball(world, 70, 20, Velocity({ x: 90 }));
      box(world, 150, 20, 10, 10);
      box(world, 64, 85, 10, 10, Velocity({ y: -380 }));
    },
    control(world) {
      kick(world);
      const { column } = cellAt(world.resource(Level), world.input.point(aim));
      if (world.input.pressed(dash)) setTile(world.resource(Level), column, 6, 0);
    },
    react(world) {
      noteBodies(world);
      note(world, world.query(TileCollider));
    },
  }),
  scene('one-way-bodies', {
    plugins: [physics()],
    setup(world) {
      times(3, (i) => box(world, 0, 200 - 50 * i, 900, 6, STATIC, OneWay));
      ball(world, 40, 180, Velocity({ y: -500 }));
      box(world, 0, 180, 14, 14, Velocity({ y: -330 }));
    },
    control: kick,
    react: noteBodies,
  }),
  scene('platformer-on-tiles', {
    ...onTiles,
    setup: (world) =>
      void times(7, (i) => hero(world, 28 + 29 * i, i % 2 ? 38 : 70, MOVES, Body({ mask: 0 }))),
  }),
  scene('platformer-plain', { ...onTiles, setup: (world) => void hero(world, 64, 30) }),
  scene('platformer-launch', {
    ...onTiles,
    setup: (world) => void hero(world, 64, 80, MOVES),
    control(world) {
      steer(world);
      const [entity] = world.query(Platformer);
      if (world.input.pressed(fire)) launch(world, entity, { height: 30, speedX: -80, stun: 0.2 });
      if (world.input.released(fire)) launch(world, entity, { height: 50, recharges: true });
      const ghost = characterOf(world, entity);
      const moves = world.get(entity, Platformer);
      const steps = times(4, (i) =>
        stepCharacter(ghost, moves, { move: 1, jump: i < 2, dash: i > 2 }, terrain(world)),
      );
      note(
        world,
        ghost,
        ghost.speedX,
        ghost.speedY,
        steps.map((one) => [one.jump, one.beganDash]),
      );
    },
  }),
  scene('platformer-among-bodies', {
    ...onTiles,
    setup(world) {
      hero(world, 56, 80, MOVES);
      hero(world, 170, 80);
      box(world, 76, 88, 14, 14);
      ball(world, 140, 80);
    },
  }),
  scene('platformer-on-bodies', {
    ...onBodies,
    setup(world) {
      box(world, 0, 120, 2000, 40, STATIC);
      times(2, (i) => box(world, 240 * i - 120, 0, 20, 200, STATIC));
      box(world, -50, 60, 70, 6, STATIC, OneWay);
      box(world, 60, 85, 50, 10, Body({ kind: 'moving' }), Velocity({ x: -15 }));
      box(world, 0, 80, 30, 40, Body({ kind: 'static', isSensor: true }));
      times(3, (i) => hero(world, 55 * i - 50, 40, MOVES));
    },
  }),
  scene('platformer-slope-to-tile', {
    ...onTiles,
    plugins: [platformerPhysics({ terrain: () => ({ grid: step }) })],
    setup(world) {
      ramp(world, 32, 16, 16, 16);
      hero(world, 10, 6, PlatformerIntent({ move: 1 }));
    },
    control: steerLater,
  }),
  scene('platformer-inside-floor', {
    ...onTiles,
    setup(world) {
      hero(world, 60, 86.01);
      hero(world, 170, 91, BoxShape({ height: 10 }));
    },
    control(world) {
      if (world.tick === 30) world.add(world.query(Platformer)[1], BoxShape({ height: 20 }));
      steerLater(world);
    },
  }),
  scene('platformer-seams', {
    ...onBodies,
    setup(world) {
      times(14, (i) => box(world, 16 * i, 8, 16, 16, STATIC));
      times(5, (i) =>
        hero(
          world,
          3.37 * i,
          -10,
          Platformer({ runSpeed: 40 }),
          PlatformerIntent({ move: 1 }),
          Body({ layer: 2, mask: 1 }),
        ),
      );
    },
    control: steerLater,
  }),
  scene('platformer-slopes', {
    ...onBodies,
    setup(world) {
      for (const [i, rise] of [35, 180, 400].entries()) {
        ramp(world, 0, 600 * i, 400, rise);
        hero(world, 60, 600 * i - rise * 0.17 - 11);
        hero(world, 120, 600 * i - rise * 0.32 - 11, PlatformerIntent({ move: 1 }));
      }
    },
    control: steerLater,
  }),
  scene('platformer-lift', {
    ...onBodies,
    setup(world) {
      box(world, 0, 5, 600, 10, Body({ kind: 'moving' }));
      teleport(world, hero(world, 0, 0), { x: 0, y: -10 });
    },
    control(world) {
      world.add(world.query(Body)[0], Velocity({ y: world.tick % 80 < 40 ? -200 : 200 }));
      steerLater(world);
    },
  }),
];
