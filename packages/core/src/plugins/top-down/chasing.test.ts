import { expect, test } from 'vitest';
import {
  Chaser,
  chasing,
  createSim,
  defineComponent,
  defineGame,
  loadSim,
  Mover,
  Position,
  parseTileGrid,
  topDownMovement,
  Velocity,
} from '../../index';

const Prey = defineComponent('Prey');
const grid = parseTileGrid(['..#..', '..#..', '..~..'], { '#': 1, '~': 2 }, { tileWidth: 16 });

function start({ chaser = {}, isSolid = (tile) => tile === 1, prey = [{ x: 72, y: 8 }] } = {}) {
  const terrain = () => ({ grid, isSolid });
  const game = defineGame({
    id: 'chase',
    plugins: [chasing({ target: Prey, terrain, budget: 4 }), topDownMovement({ terrain })],
    setup(world) {
      world.spawn(Chaser(chaser), Mover({ radius: 5 }), Position({ x: 8, y: 8 }));
      for (const place of prey) world.spawn(Prey, Position(place));
    },
  });
  const sim = createSim(game);
  return { game, sim, wolf: sim.world.query(Chaser)[0] };
}

function placeAfter(ticks, { sim, wolf }) {
  for (let tick = 0; tick < ticks; tick++) sim.step();
  return sim.world.get(wolf, Position);
}

function near(x, y) {
  return { x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) };
}

test('a chaser goes round a wall, over tiles that are not solid', () => {
  expect(placeAfter(200, start())).toEqual(near(72, 8));
});

test('a chaser with no way to its target stays', () => {
  expect(placeAfter(60, start({ isSolid: (tile) => tile > 0 }))).toEqual({ x: 8, y: 8 });
});

test('a chaser goes to the nearest target', () => {
  const prey = [
    { x: 72, y: 8 },
    { x: 8, y: 40 },
  ];
  expect(placeAfter(200, start({ prey }))).toEqual(near(8, 40));
});

test('a chaser waits while its target is out of range', () => {
  expect(placeAfter(60, start({ chaser: { range: 63 } }))).toEqual({ x: 8, y: 8 });
  expect(placeAfter(20, start({ chaser: { range: 70 } })).y).toBeGreaterThan(8);
});

test('a chaser stops when the last target is gone', () => {
  const run = start();
  const { world } = run.sim;
  placeAfter(20, run);
  world.despawn(world.query(Prey)[0]);
  placeAfter(1, run);
  expect(world.get(run.wolf, Velocity)).toEqual({ x: 0, y: 0 });
});

test('a chase goes on exactly from a save', () => {
  const run = start();
  placeAfter(21, run);
  const loaded = { ...run, sim: loadSim(run.game, run.sim.save()) };
  expect(placeAfter(30, loaded)).toEqual(placeAfter(30, run));
  expect(loaded.sim.hash()).toBe(run.sim.hash());
});
