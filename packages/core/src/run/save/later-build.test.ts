import { expect, test } from 'vitest';
import {
  button,
  choice,
  createSim,
  defineComponent,
  defineGame,
  defineResource,
  defineTuning,
  f64,
  list,
  loadSim,
  option,
  readReplay,
  text,
  verifyReplay,
} from '../..';

/** One build of a game in which a hero walks, and from tick 200 has a pet that is fed on tick 400. */
function build({ hero = {}, pet = {}, purse = {}, tuning = {}, stride = 1, ...rest } = {}) {
  const Hero = defineComponent('Hero', { x: f64(), ...hero });
  const Pet = defineComponent('Pet', { meals: f64(), ...pet });
  const Purse = defineResource('Purse', { coins: 0, bank: { gold: 0 }, ...purse });
  const Tuning = defineTuning({ speed: 1, luck: 1, ...tuning });
  function live(world) {
    world.store(Hero).x[1] += stride * world.tuning(Tuning).speed;
    if (world.tick === 200) world.spawn(Pet);
    if (world.tick === 400) world.store(Pet).meals[2]++;
    if (world.tick % 200 === 0) world.resource(Purse).coins += world.random().integer(1, 9);
  }
  const game = defineGame({
    id: 'stroll',
    tuning: Tuning,
    setup: (world) => world.spawn(Hero),
    systems: { control: [live] },
    ...rest,
  });
  return { game, Hero, Pet, Purse, Tuning };
}

function runTo(sim, tick) {
  while (sim.tick < tick) sim.step();
  return sim;
}

const saveOf = ({ game }, start) => runTo(createSim(game, { record: true, ...start }), 250).save();

test('new fields get their defaults, dropped ones are passed over, and the rest keep their values', () => {
  const old = build({
    hero: { gone: f64(5), job: choice('bard', 'cook'), title: f64(3), hat: choice('cap', 'fez') },
    purse: { debt: 3, note: 0 },
  });
  const { game, Hero, Purse } = build({
    hero: {
      mana: f64(7),
      job: choice('monk', 'cook'),
      title: text('Sir'),
      hat: text(),
      bag: list(text()),
    },
    purse: { gems: 2, note: '', bank: { gold: 0, silver: 4 } },
  });
  const { world } = loadSim(game, saveOf(old));
  const hero = { x: 250, mana: 7, job: 'monk', title: 'Sir', hat: 'cap', bag: [] };
  expect(world.get(1, Hero)).toEqual(hero);
  const { coins } = loadSim(old.game, saveOf(old)).world.resource(old.Purse);
  expect(coins).toBeGreaterThan(0);
  expect(world.resource(Purse)).toEqual({ coins, gems: 2, note: '', bank: { gold: 0, silver: 4 } });
});

test.each([
  ['nothing', {}, 0],
  ['its rules', { rules: 2 }, 250],
  ['its tuning', { tuning: { luck: 2 } }, 250],
  ['its actions', { actions: { jump: button() } }, 250],
  ['its logic, unannounced', { stride: 2 }, 250],
  ['a component that it uses at once', { hero: { mana: f64(7) } }, 250],
  ['a component that it uses late', { pet: { fleas: f64(7) } }, 250],
  ['a resource that it uses late', { purse: { gems: 2 } }, 250],
])('where a build changes %s, the replay holds', (_, changes, tick) => {
  const { game, Pet, Purse } = build(changes);
  const sim = runTo(loadSim(game, saveOf(build())), 290);
  const early = sim.snapshot();
  // A view reads these long before any system does, and a replay has no view.
  sim.world.get(2, Pet);
  sim.world.resource(Purse);
  runTo(sim, 410).restore(early);
  const again = runTo(loadSim(game, runTo(sim, 330).save()), 500);
  runTo(sim, 500);
  expect(again.hash()).toBe(sim.hash());
  expect(readReplay(game, sim.replay()).firstTick).toBe(tick);
  for (const each of [sim, again]) expect(verifyReplay(game, each.replay()).ok).toBe(true);
});

test('a replay that starts from one save carries on across the next', () => {
  const { game } = build({ rules: 2, hero: { mana: f64(7) } });
  const sim = runTo(loadSim(game, saveOf(build())), 450);
  const again = runTo(loadSim(game, sim.save()), 500);
  expect(again.replay()).toBe(runTo(sim, 500).replay());
});

test('a run takes the newest rules and tuning, and keeps its engine and its own overrides', () => {
  const { game, Tuning } = build({ rules: 3, tuning: { speed: 5, luck: 5, charm: 2 } });
  const { world } = loadSim(game, saveOf(build(), { engine: 1, tuning: { luck: 9 } }));
  expect([world.rules, world.engine]).toEqual([3, 1]);
  expect(world.tuning(Tuning)).toEqual({ speed: 5, luck: 9, charm: 2 });
});

test('an option that is gone is passed over, and one out of range is named', () => {
  const bytes = saveOf(build({ options: { level: option({ min: 5, max: 9 }) } }));
  expect(loadSim(build().game, bytes).options).toEqual({});
  const { game } = build({ options: { level: option({ min: 1, max: 3 }) } });
  expect(() => loadSim(game, bytes)).toThrow(/doesn't fit this version of stroll: Option "level"/);
});

test("a migration renames and converts, and runs only for earlier rules' saves", () => {
  const Walker = defineComponent('Walker', { metres: f64(), mood: choice('calm', 'glad') });
  const Wallet = defineResource('Wallet', { cents: 0, cards: 1 });
  const seen = [];
  const game = defineGame({
    id: 'stroll',
    rules: 2,
    systems: { control: [(world) => world.store(Walker).metres[1]++] },
    migrate({ rules, entities, resources }) {
      seen.push(rules);
      for (const { components } of entities) {
        if (components.Hero) components.Walker = { metres: components.Hero.x / 10 };
        delete components.Hero;
      }
      resources.Wallet = { cents: resources.Purse.coins * 100 };
      delete resources.Purse;
    },
  });
  const old = build();
  const before = runTo(createSim(old.game), 250).world;
  const sim = runTo(loadSim(game, saveOf(old)), 310);
  const { world } = loadSim(game, sim.save());
  expect(seen).toEqual([1]);
  expect(world.query(Walker)).toEqual([1]);
  expect(world.get(1, Walker)).toEqual({ metres: 85, mood: 'calm' });
  expect(Object.keys(world.inspect.entity(1).components)).toEqual(['Walker']);
  expect(world.inspect.entity(2).components).toEqual({ Pet: { meals: 0 } });
  expect(world.resource(Wallet)).toEqual({
    cents: before.resource(old.Purse).coins * 100,
    cards: 1,
  });
  expect(world.random().integer(1, 1e9)).toBe(before.random().integer(1, 1e9));
  expect(verifyReplay(game, sim.replay()).ok).toBe(true);
});

test('a run that is carried into reloaded code has a replay from there', () => {
  const old = runTo(createSim(build().game, { record: true }), 250);
  const { game, Pet, Purse } = build({ pet: { fleas: f64(7) }, purse: { gems: 2 }, stride: 3 });
  const sim = createSim(game, { ...old.start, from: old.snapshot(), record: true });
  expect([sim.world.get(2, Pet).fleas, sim.world.resource(Purse).gems]).toEqual([7, 2]);
  const verdict = verifyReplay(game, runTo(sim, 480).replay());
  expect(verdict).toMatchObject({ ok: true, ticks: 480, checkedHashes: 4 });
});
