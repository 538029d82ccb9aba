import { expect, test } from 'vitest';
import {
  choice,
  createSim,
  defineComponent,
  defineGame,
  definePrefab,
  f64,
  flag,
  i32,
  list,
  loadSim,
  ref,
  text,
} from '../..';

const Hero = defineComponent('Hero', {
  name: text('Ada'),
  bag: list(choice('key', 'map'), ['map']),
  route: list(f64()),
  friends: list(ref()),
  age: i32(),
  isBrave: flag(),
  job: choice('bard', 'cook'),
});
const game = defineGame({ id: 'party' });

function hashWith(...heroes) {
  const sim = createSim(game);
  for (const values of heroes) sim.world.spawn(Hero(values));
  return sim.hash();
}

test('text and lists are exact in snapshots and saves', () => {
  const sim = createSim(game);
  const friend = sim.world.spawn(Hero);
  const values = { name: '🐶\ud800', route: [-0, Number.NaN], friends: [sim.world.ref(friend)] };
  const hero = sim.world.spawn(Hero(values));
  const [snapshot, bytes, hash] = [sim.snapshot(), sim.save(), sim.hash()];
  const { name, bag } = sim.world.store(Hero);
  name[hero] = 'Bo';
  bag[hero] = [...bag[hero], 'key'];
  expect(sim.hash()).not.toBe(hash);
  sim.restore(snapshot);
  for (const { world } of [sim, loadSim(game, bytes)]) {
    expect(world.get(hero, Hero)).toMatchObject({ ...values, bag: ['map'] });
    expect(world.get(friend, Hero)).toMatchObject({ name: 'Ada', route: [] });
    expect(() => world.get(hero, Hero).route.push(1)).toThrow();
    expect(world.hash()).toBe(hash);
  }
});

test('the hash tells where one list or text ends and the next begins', () => {
  expect(hashWith({ route: [1, 2] }, { route: [] })).not.toBe(
    hashWith({ route: [1] }, { route: [2] }),
  );
  expect(hashWith({ name: 'ab' }, { name: '' })).not.toBe(hashWith({ name: 'a' }, { name: 'b' }));
});

test("a later change to the caller's list reaches neither the entity nor a snapshot", () => {
  const sim = createSim(game);
  const route = [1];
  const [given, assigned] = [sim.world.spawn(Hero({ route })), sim.world.spawn(Hero)];
  sim.world.store(Hero).route[assigned] = route;
  const snapshot = sim.snapshot();
  route.push(2);
  expect(sim.world.get(given, Hero).route).toEqual([1]);
  sim.restore(snapshot);
  expect(sim.world.get(assigned, Hero).route).toEqual([1]);
  expect(sim.world.inspect.entity(assigned).components.Hero.route).toBe('[1]');
});

test.each([
  [{ job: 'sword' }, 'Hero.job must be one of "bard", "cook", not "sword"'],
  [{ age: '3' }, 'Hero.age must be a number, not "3"'],
  [{ age: null }, 'Hero.age must be a number, not null'],
  [{ isBrave: 'yes' }, 'Hero.isBrave must be true or false, not "yes"'],
  [{ name: 7 }, 'Hero.name must be a string, not 7'],
  [{ route: 7 }, 'Hero.route must be a list in which each item is a number, not 7'],
  [{ bag: ['sword'] }, 'Hero.bag must be a list in which each item is one of "key", "map"'],
])('%j is refused by name, in a spawn, a prefab or an add', (values, message) => {
  const { world } = createSim(game);
  expect(() => world.spawn(Hero(values))).toThrow(message);
  expect(() => world.spawn(definePrefab('Odd', [Hero(values)]))).toThrow(message);
  expect(() => world.add(world.spawn(Hero), Hero(values))).toThrow(message);
});

test.each([
  ['sword', 'Item.name must be made by f64(), '],
  [f64, 'Item.name must be made by'],
  [undefined, 'Item.name must be made by'],
  [choice(), 'Item.name must be made by'],
  [list(list(f64())), 'Item.name must be made by'],
  [f64('sword'), 'Item.name is a f64(), so it can\'t start as "sword"'],
  [list(f64(), ['sword']), "Item.name is a list(), so it can't start as a list"],
])('a component whose field is not one is refused, case %#', (name, message) => {
  expect(() => defineComponent('Item', { name })).toThrow(message);
});
