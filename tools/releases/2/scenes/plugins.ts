import {
  attach,
  belongsTo,
  Chaser,
  ChildOf,
  Collider,
  castGridRay,
  cellAt,
  chasing,
  childrenOf,
  collision,
  continuePathSearch,
  createFlowField,
  defineComponent,
  defineModes,
  defineResource,
  fieldOfView,
  findPath,
  flowDirection,
  hierarchy,
  inMode,
  Lifetime,
  lifetime,
  ModeChanged,
  Mover,
  modeOf,
  modes,
  movement,
  Position,
  parseTileGrid,
  type ReadonlyWorld,
  Solid,
  Spin,
  setMode,
  setTile,
  startPathSearch,
  type TopDownTerrain,
  topDownMovement,
  updateFlowField,
  Velocity,
  type World,
} from '@playhead/core';
import { actions, note, scene, times } from '../../1/scenes/scene';

const { move, fire, jump, dash, drop, aim } = actions;
const Hero = defineComponent('Hero');
const Stage = defineModes('Stage', { field: {}, cave: {}, menu: { stopsTime: true } });

/** It covers all that `aim` can reach. */
const Maze = defineResource(
  'Maze',
  parseTileGrid(
    ['..........', '..#..###..', '..#....#..', '..####.#..', '.....~~~..', '.#....#...'],
    { '#': 1, '~': 2 },
    { tileWidth: 40, outside: 1 },
  ),
);
const Flow = defineResource('Flow', createFlowField());
const Hunt = defineResource('Hunt', startPathSearch({ column: 0, row: 0 }, { column: 4, row: 2 }));
const ground = { isOpen: (tile: number) => tile !== 1, cost: (tile: number) => 1 + tile };

function terrain(world: ReadonlyWorld): TopDownTerrain {
  return { grid: world.resource(Maze), isSolid: (tile) => tile === 1 };
}

function walk(world: World): void {
  const { input } = world;
  const y = 150 * (Number(input.held(drop)) - Number(input.held(jump))) + 40;
  for (const hero of world.query(Hero)) world.add(hero, Velocity({ x: 200 * input.axis(move), y }));
}

export const pluginScenes = [
  scene('hierarchy', {
    plugins: [lifetime(), movement(), hierarchy()],
    setup: (world) => void world.spawn(Hero, Velocity, Spin({ speed: 1.3 })),
    control(world) {
      walk(world);
      const [hero] = world.query(Hero);
      if (world.input.pressed(fire)) {
        const arm = world.spawn(Position(world.input.point(aim)), Lifetime({ seconds: 1.5 }));
        attach(world, arm, hero);
        world.spawn(ChildOf({ parent: world.ref(arm), x: 9, angle: 0.4 }));
        world.spawn(ChildOf({ parent: world.ref(arm), y: -7, turnsWithParent: false }));
      }
      note(world, childrenOf(world, hero));
    },
  }),
  scene('modes', {
    plugins: [
      modes(Stage, {
        enter: { cave: [(world) => void world.spawn(belongsTo(Stage.cave), Velocity({ y: 9 }))] },
        exit: { menu: [(world) => note(world, 'left', world.time)] },
      }),
      inMode(Stage.field, lifetime()),
      movement(),
    ],
    setup(world) {
      world.spawn(Hero, Velocity);
      times(9, (i) => world.spawn(Lifetime({ seconds: 0.3 * i })));
    },
    control(world) {
      walk(world);
      if (world.input.pressed(fire)) setMode(world, Stage.cave);
      if (world.input.pressed(dash)) setMode(world, Stage.menu);
      if (world.input.pressed(jump) || world.tick % 90 === 0) setMode(world, Stage.field);
    },
    react(world) {
      for (const { from, to } of world.events(ModeChanged)) note(world, from, to);
      note(world, modeOf(world, Stage), world.time, world.isTimeStopped);
    },
  }),
  scene('top-down', {
    plugins: [movement(), topDownMovement({ terrain }), collision()],
    setup(world) {
      world.spawn(Hero, Mover({ mass: 3 }), Position({ x: 60, y: 20 }));
      world.spawn(Solid, Collider({ radius: 12 }), Position({ x: 40, y: 120 }));
      world.spawn(Solid, Collider({ width: 30, height: 10 }), Position({ x: 150, y: 180 }));
      times(12, (i) =>
        world.spawn(
          Mover({ radius: 5 + (i % 3), isInCrowd: i !== 4 }),
          Position({ x: 15 + 4 * i, y: 60 }),
          Velocity({ x: 9 * i - 20, y: 45 }),
        ),
      );
    },
    control: walk,
  }),
  scene('chasing', {
    plugins: [chasing({ target: Hero, terrain, budget: 20 }), topDownMovement({ terrain })],
    setup(world) {
      world.spawn(Hero, Mover, Position({ x: 180, y: 100 }));
      times(8, (i) =>
        world.spawn(
          Chaser({ speed: 60 + 9 * i, range: i === 0 ? 120 : 900 }),
          Mover,
          Position({ x: 20 + 50 * i, y: 180 }),
        ),
      );
    },
    control(world) {
      walk(world);
      if (world.tick === 100) setTile(world.resource(Maze), 4, 3, 0);
    },
  }),
  scene('navigation', {
    control(world) {
      const grid = world.resource(Maze);
      const at = world.input.point(aim);
      const cell = cellAt(grid, at);
      const options = { ...ground, diagonal: world.tick % 2 === 0, smooth: world.tick % 3 === 0 };
      const hunt = world.resource(Hunt);
      if (world.tick % 20 === 0) continuePathSearch(hunt, grid, { ...ground, budget: 2 });
      const lists = [
        findPath(grid, { column: 4, row: 2 }, cell, options),
        fieldOfView(grid, cell, { radius: 3, isOpaque: (tile) => !ground.isOpen(tile) }),
        hunt.path,
      ];
      for (const cells of lists)
        note(
          world,
          cells?.map(({ column, row }) => [column, row]),
        );
      updateFlowField(world.resource(Flow), grid, at, { ...ground, budget: 25 });
      const hit = castGridRay(grid, { x: 160, y: 80 }, at);
      note(world, flowDirection(world.resource(Flow), 20, 20), hit?.column, hit?.row);
    },
  }),
];
