import { expect, test } from 'vitest';
import {
  CostsLife,
  createWorld,
  Damaged,
  Died,
  damage,
  Healed,
  Health,
  heal,
  health,
  LifeLost,
  Lives,
  Position,
  Score,
  Scored,
  score,
  Worth,
} from '../..';

test('damage hurts, then kills once, and takes no more than there is', () => {
  const world = createWorld();
  const entity = world.spawn(Health({ current: 3, max: 3 }));
  expect([2, 2, 2].map((amount) => damage(world, entity, amount))).toEqual([
    'hurt',
    'killed',
    'unharmed',
  ]);
  expect(world.events(Damaged).map(({ amount }) => amount)).toEqual([2, 1]);
  expect([world.events(Died).length, world.isAlive(entity)]).toEqual([1, false]);
});

test('an amount that is negative or no number is refused', () => {
  const world = createWorld();
  const entity = world.spawn(Health);
  expect(() => damage(world, entity, Number.NaN)).toThrow('0 or more');
  expect(() => heal(world, entity, -1)).toThrow('0 or more');
});

test('healing stops at the maximum, and raises no dead', () => {
  const world = createWorld();
  const entity = world.spawn(Health({ current: 1, max: 3, despawnsOnDeath: false }));
  expect([heal(world, entity, 5), heal(world, entity, 1)]).toEqual([2, 0]);
  damage(world, entity, 3);
  expect([world.isAlive(entity), heal(world, entity, 1)]).toEqual([true, 0]);
});

test('a hit is followed by its safe time', () => {
  const world = createWorld({ plugins: [health()] });
  const entity = world.spawn(Health({ current: 5, safeTime: 0.5 }));
  damage(world, entity, 1);
  world.step(29);
  expect(damage(world, entity, 1)).toBe('unharmed');
  world.step();
  expect(damage(world, entity, 1)).toBe('hurt');
});

test('only the death of what CostsLife takes a life, and none below 0', () => {
  const world = createWorld({ plugins: [health({ lives: 2 })] });
  damage(world, world.spawn(Health), 1);
  expect(world.resource(Lives).count).toBe(2);
  for (let i = 0; i < 3; i++) damage(world, world.spawn(Health, CostsLife), 1);
  expect(world.events(LifeLost)).toEqual([{ left: 1 }, { left: 0 }]);
});

test('two hits on one target in one tick make one award, at its place', () => {
  function hitTwice(world) {
    for (const target of [...world.query(Health), ...world.query(Health)]) damage(world, target, 1);
  }
  const world = createWorld({ plugins: [score()], systems: { react: [hitTwice] } });
  world.spawn(Health, Worth({ points: 50 }), Position({ x: 1, y: 2 }));
  world.spawn(Health);
  world.step();
  expect(world.resource(Score).points).toBe(50);
  expect(world.events(Scored)).toEqual([{ points: 50, at: { x: 1, y: 2 } }]);
});

test('each event says who and how much, and an amount of 0 makes none', () => {
  const world = createWorld();
  const [entity, by] = [world.spawn(Health({ current: 2, max: 3 })), world.spawn()];
  expect([damage(world, entity, 0), heal(world, entity, 0)]).toEqual(['unharmed', 0]);
  heal(world, entity, 5);
  damage(world, entity, 5, by);
  expect([Healed, Damaged, Died].map((type) => world.events(type))).toEqual([
    [{ entity, amount: 1 }],
    [{ entity, amount: 3, by }],
    [{ entity, by }],
  ]);
});

test('what was despawned in good health can be neither hurt nor healed', () => {
  const world = createWorld();
  const entity = world.spawn(Health({ max: 3 }));
  world.despawn(entity);
  expect([damage(world, entity, 1), heal(world, entity, 1)]).toEqual(['unharmed', 0]);
});

test('the death of something with no place scores at no place', () => {
  const slay = (world) => damage(world, world.spawn(Health, Worth({ points: 5 })), 1);
  const world = createWorld({ plugins: [score()], systems: { react: [slay] } });
  world.step();
  expect(world.events(Scored)).toEqual([{ points: 5 }]);
});
