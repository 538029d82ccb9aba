import { collectEvents, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { Row } from '../src/sim/components';
import { Blasted, Collected, Crashed, Refused, Steered } from '../src/sim/events';
import { onEmptyRoad, pass } from './empty-road';

test('the view is told of each change of lane, and not of a press against the edge', () => {
  const sim = onEmptyRoad();
  const told = collectEvents(sim, Steered);
  for (const action of ['left', 'left', 'right']) tap(sim, { [action]: true });
  expect(told).toEqual([{ direction: -1 }, { direction: 1 }]);
});

test.each([
  [false, 2],
  [true, 0],
])(
  'a crash tells the view of the obstacle and the damage (invincible: %s)',
  (invincible, damage) => {
    const sim = onEmptyRoad({ obstacle: { lanes: 2 } });
    const obstacle = sim.world.first(Row);
    const told = collectEvents(sim, Crashed);
    tap(sim, { invincible });
    pass(sim);
    expect(told).toEqual([{ obstacle, damage }]);
  },
);

test.each(['health', 'ability'])('an orb tells the view that it gave %s', (gives) => {
  const sim = onEmptyRoad({ orb: { gives } });
  const orb = sim.world.first(Row);
  const told = collectEvents(sim, Collected);
  pass(sim);
  expect(told).toEqual([{ orb, gives }]);
});

test('the special tells the view what it destroyed', () => {
  const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
  const obstacles = sim.world.query(Row);
  sim.step({ special: true });
  expect(sim.world.events(Blasted)).toEqual([{ obstacles }]);
});

test.each(['jump', 'special'])('the view is told when a %s is refused', (move) => {
  const sim = onEmptyRoad({ ability: 0 });
  sim.step({ [move]: true });
  expect(sim.world.events(Refused)).toEqual([{ move }]);
});
