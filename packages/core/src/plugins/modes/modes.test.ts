import { expect, test } from 'vitest';
import {
  belongsTo,
  button,
  createSim,
  createWorld,
  defineGame,
  defineModes,
  defineTimer,
  inMode,
  Lifetime,
  lifetime,
  loadSim,
  ModeChanged,
  modeOf,
  modes,
  movement,
  Position,
  setMode,
  Velocity,
  verifyReplay,
} from '../..';

const Place = defineModes('Place', { town: {}, cave: {}, crypt: {} });
const Menu = defineModes('Menu', { closed: {}, open: { stopsTime: true } });

function logged() {
  const log = [];
  const note = (word) => () => log.push(word);
  return { note, take: () => log.splice(0) };
}

test('a run starts in the first mode, and changes when the tick ends', () => {
  const { note, take } = logged();
  const world = createWorld({
    plugins: [
      modes(Place, {
        enter: { town: [note('enter town')], cave: [note('enter cave')] },
        exit: { town: [note('exit town')] },
      }),
      inMode(Place.cave, { name: 'bats', setup: note('setup'), systems: { move: [note('bats')] } }),
    ],
    systems: { settle: [inMode([Place.town, Place.crypt], note('town'))] },
  });
  expect(take()).toEqual(['setup', 'enter town']);
  setMode(world, Place.crypt);
  setMode(world, Place.cave);
  expect(modeOf(world, Place)).toBe('town');
  world.step();
  expect(take()).toEqual(['town', 'exit town', 'enter cave']);
  expect(world.events(ModeChanged)).toEqual([{ group: 'Place', from: 'town', to: 'cave' }]);
  world.step();
  expect([modeOf(world, Place), ...take()]).toEqual(['cave', 'bats']);
});

test("a game's setup may choose the mode to start in", () => {
  const { note, take } = logged();
  const systems = {
    enter: { town: [note('town')], cave: [note('cave')] },
    exit: { town: [note('exit')] },
  };
  const setup = (world) => setMode(world, Place.cave);
  createSim(defineGame({ id: 'x', plugins: [modes(Place, systems)], setup }));
  expect(take()).toEqual(['cave']);
});

test("a mode's entities go with it, sleepers too, before the next mode is entered", () => {
  let seen: unknown;
  const look = (world) => {
    seen = world.query(Position);
  };
  const world = createWorld({ plugins: [modes(Place, { enter: { cave: [look] } }), modes(Menu)] });
  const [stall, sleeper, horse, bat] = [
    [Place.town],
    [Place.town],
    [Place.town, Place.cave],
    [Place.crypt],
  ].map((owners) => world.spawn(Position, belongsTo(...owners)));
  world.setAsleep(sleeper, true);
  setMode(world, Menu.open);
  world.step();
  expect(world.isAlive(stall)).toBe(true);
  setMode(world, Place.cave);
  world.step();
  expect([seen, world.inspect.entities()]).toEqual([
    [horse, bat],
    [horse, bat],
  ]);
  setMode(world, Place.cave);
  world.step();
  expect(world.inspect.entities()).toEqual([bat]);
});

const actions = { menu: button() };
const Fuse = defineTimer('Fuse');

function toggleMenu(world) {
  if (!world.input.pressed(actions.menu)) return;
  setMode(world, modeOf(world, Menu) === 'open' ? Menu.closed : Menu.open);
}

function dropSpark(world) {
  if (!world.timerEnded(Fuse)) return;
  world.spawn(Velocity({ x: 60 }), Lifetime({ seconds: 0.5 }));
  world.startTimer(Fuse, 0.25);
}

const sparks = defineGame({
  id: 'sparks',
  actions,
  plugins: [modes(Place), modes(Menu), lifetime(), inMode(Place.town, movement())],
  setup: (world) => world.startTimer(Fuse, 0.25),
  systems: {
    control: [
      inMode([Menu.closed, Menu.open], toggleMenu),
      inMode([Menu.closed, Menu.open], dropSpark),
    ],
  },
});

function play(sim, lastTick, presses = []) {
  while (sim.tick < lastTick) sim.step({ menu: presses.includes(sim.tick + 1) });
  return sim;
}

const sceneOf = ({ world }) => ({
  time: world.time,
  fuse: world.timeLeft(Fuse),
  sparks: world.query(Lifetime).map((spark) => world.inspect.entity(spark).components),
});

test.each([29, 30, 31])('while time is stopped from tick %i, all waits but input', (tick) => {
  const sim = play(createSim(sparks), tick + 100, [tick]);
  expect([sim.world.isTimeStopped, sim.world.time]).toEqual([true, tick / 60]);
  play(sim, 300, [tick + 200]);
  expect(sim.world.isTimeStopped).toBe(false);
  expect(sceneOf(sim)).toEqual(sceneOf(play(createSim(sparks), 100)));
});

test('modes and stopped time rewind, save and replay', () => {
  const presses = [40, 90, 130];
  const sim = play(createSim(sparks, { record: true }), 40, presses);
  const [snapshot, bytes] = [sim.snapshot(), play(sim, 50, presses).save()];
  const replay = play(sim, 150, presses).replay();
  expect(verifyReplay(sparks, replay).ok).toBe(true);
  sim.restore(snapshot);
  for (const each of [sim, loadSim(sparks, bytes)]) {
    expect(modeOf(each.world, Menu)).toBe('open');
    expect(play(each, 150, presses).replay()).toBe(replay);
  }
});

test('a system in two groups runs when both agree, whichever is named first', () => {
  const { note, take } = logged();
  const world = createWorld({
    plugins: [modes(Place), modes(Menu)],
    systems: {
      control: [
        inMode(Place.town, inMode(Menu.open, note('outer'))),
        inMode(Menu.open, inMode(Place.town, note('inner'))),
        inMode(Menu.open, inMode(Place.cave, note('never'))),
      ],
    },
  });
  setMode(world, Menu.open);
  world.step(2);
  expect(take()).toEqual(['outer', 'inner']);
});

test('a save from before a game had modes opens in the first, without entering it again', () => {
  const { note, take } = logged();
  const bytes = play(createSim(defineGame({ id: 'x', actions })), 5).save();
  const game = defineGame({
    id: 'x',
    plugins: [modes(Place, { enter: { town: [note('town')] } })],
    systems: { control: [(world) => setMode(world, Place.cave)] },
  });
  const sim = loadSim(game, bytes);
  expect(modeOf(sim.world, Place)).toBe('town');
  sim.step();
  expect([modeOf(sim.world, Place), take()]).toEqual(['cave', []]);
});

test('mistakes are named', () => {
  function digCave() {
    throw new Error('no spade');
  }
  expect(() => setMode(createWorld(), Place.cave)).toThrow('Add modes(Place)');
  expect(() => modes(Place, { enter: { cove: [] } })).toThrow('Unknown mode of Place: "cove"');
  const world = createWorld({ plugins: [modes(Place, { enter: { cave: [digCave] } })] });
  setMode(world, Place.cave);
  expect(() => world.step()).toThrow(/^digCave failed on tick 1: no spade/);
});
