import {
  choice,
  createSim,
  defineComponent,
  defineGame,
  definePrefab,
  f64,
  OwnedBy,
  Position,
  Velocity,
} from '@playhead/core';
import { expect, test } from 'vitest';
import { inReadingOrder } from '../state/origin';
import { EntityNames } from './names';

const Loot = defineComponent('Loot', { kind: choice('bone', 'ball'), age: f64() });
const Cursed = defineComponent('Cursed');
const Smoke = defineComponent('Smoke');
const Treasure = definePrefab('Treasure', [Loot, Position]);
const Ship = definePrefab('Ship', [Velocity]);

test('entities are named by what tells them apart, and the rarest come first', () => {
  function setup(world) {
    world.spawn(Treasure, Loot({ age: 1 }));
    world.spawn(Treasure, Loot({ kind: 'ball', age: 2 }));
    world.spawn(Treasure, Cursed);
    for (const player of [0, 1]) world.spawn(Ship, OwnedBy({ player }));
    world.spawn(Velocity, Smoke);
  }
  const names = new EntityNames(createSim(defineGame({ id: 'names', setup })).world);
  expect(names.entities.map((entity) => names.of(entity))).toEqual([
    'Smoke',
    'Ship player 0',
    'Ship player 1',
    'Treasure bone',
    'Treasure ball',
    'Treasure bone Cursed',
  ]);
});

test("the game's own state comes first, and the engine's workings last", () => {
  expect(inReadingOrder(['Body', 'Position', 'Wings'])).toEqual(['Wings', 'Position', 'Body']);
});
