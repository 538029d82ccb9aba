import { collectEvents, seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { crustsOf } from '../src/sim/colonies';
import { Burst, Consumed, Missed, Poisoned, Warned } from '../src/sim/events';
import { dishWith, injectAt } from './dish';

/** The entities of a dish's colonies, oldest first, and the events of a kind in its first second. */
function firstSecond(colonies, event, input = {}) {
  const sim = dishWith(colonies);
  const entities = crustsOf(sim.world).map(({ entity }) => entity);
  const told = collectEvents(sim, event);
  stepFor(sim, seconds(1), input);
  return { entities, told };
}

test('a miss tells the view where it was', () => {
  const { told } = firstSecond([[0, 4]], Missed, { aim: { x: 12, y: 34 }, inject: true });
  expect(told).toEqual([{ at: { x: 12, y: 34 } }]);
});

test('a merge tells the view which colony consumed which', () => {
  const { entities, told } = firstSecond(
    [
      [0, 4],
      [5, 4],
    ],
    Consumed,
  );
  expect(told).toEqual([{ colony: entities[1], by: entities[0] }]);
});

test('poison tells the view which colony it destroyed', () => {
  const { entities, told } = firstSecond(
    [
      [0, 1],
      [3, 1],
      [180, 4],
    ],
    Poisoned,
    injectAt(0),
  );
  expect(told).toEqual([{ colony: entities[1] }]);
});

test.each([Warned, Burst])('$name tells the view, once, of the colony at the limit', (event) => {
  const { entities, told } = firstSecond(
    [
      [180, 4],
      [0, 29],
    ],
    event,
  );
  expect(told).toEqual([{ colony: entities[1] }]);
});
