import { expect, test } from 'vitest';
import { createWorld, defineEvent } from '../..';

const Rang = defineEvent('Rang');

test('an event reaches the later systems of its tick, and no other tick', () => {
  const heard = [];
  const listen = (world) => heard.push(world.events(Rang));
  const ring = (world) => world.tick === 1 && world.emit(Rang, { loud: true });
  const world = createWorld({
    systems: { control: [listen, ring, listen, ring], settle: [listen] },
  });
  world.step(2);
  expect(heard.map((events) => events.length)).toEqual([0, 1, 2, 0, 0, 0]);
});

test('lazy events are made once, only if read, and keep their place in the order', () => {
  const world = createWorld();
  let calls = 0;
  const ring = () => [{ call: ++calls }];
  world.emitLazily(Rang, ring);
  world.step();
  expect([world.events(Rang), calls]).toEqual([[], 0]);
  world.emit(Rang, { call: 'first' });
  world.emitLazily(Rang, ring);
  world.emitLazily(Rang, ring);
  world.emit(Rang, { call: 'last' });
  expect(world.events(Rang).map(({ call }) => call)).toEqual(['first', 1, 2, 'last']);
});

test('an event that nobody read is gone by the next tick', () => {
  const world = createWorld();
  world.emit(Rang, { tick: 0 });
  world.step();
  world.emit(Rang, { tick: 1 });
  expect(world.events(Rang)).toEqual([{ tick: 1 }]);
});
