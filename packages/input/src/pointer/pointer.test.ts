import { expect, test } from 'vitest';
import { actions, createRig } from '../../test/rig';
import { defineBindings } from '../index';

const mouse = (buttons) => ({ pointerType: 'mouse', buttons });

test('a press and a release are each seen where they happened', () => {
  const { pointer, tick } = createRig();
  pointer('down', 10, 10, mouse(1));
  pointer('up', 50, 50, mouse(0));
  pointer('move', 90, 90, mouse(0));
  expect(tick()).toMatchObject({ pull: true, aim: { x: 20, y: 20 } });
  expect(tick()).toMatchObject({ pull: false, aim: { x: 100, y: 100 } });
  expect(tick().aim).toEqual({ x: 180, y: 180 });
});

test('a drag that is cancelled before any tick saw it never presses', () => {
  const { pointer, tick } = createRig();
  pointer('down', 10, 10);
  pointer('cancel', 0, 0);
  expect(tick()).toMatchObject({ pull: false, cancel: true, special: false });
});

test('the right button acts while the left is down', () => {
  const { pointer, tick } = createRig();
  pointer('down', 10, 10, mouse(1));
  pointer('move', 10, 10, mouse(3));
  expect(tick()).toMatchObject({ pull: true, cancel: true });
});

test('a second finger taps without moving the aim or ending the drag', () => {
  const { pointer, tick } = createRig();
  pointer('down', 10, 10);
  pointer('down', 90, 90, { pointerId: 2 });
  pointer('up', 90, 90, { pointerId: 2 });
  expect(tick()).toMatchObject({ pull: true, special: true, aim: { x: 20, y: 20 } });
  expect(tick()).toMatchObject({ pull: true, special: false });
});

test.each([0, 3])(
  'a point that follows the newest finger sees each one press, %i ticks after the last',
  (ticks) => {
    const bound = defineBindings(
      { pull: actions.pull, aim: actions.aim },
      { pull: { label: 'Pull', pointer: 'primary' }, aim: { label: 'Aim', pointer: 'newest' } },
    );
    const { pointer, tick } = createRig({ bound });
    const inputs = [];
    for (const pointerId of [1, 2, 3]) {
      pointer('down', 10 * pointerId, 0, { pointerId });
      inputs.push(...Array.from({ length: ticks }, tick));
    }
    pointer('up', 10, 0, { pointerId: 1 });
    inputs.push(...Array.from({ length: 6 }, tick));
    const presses = inputs.filter(({ pull }, i) => pull && !inputs[i - 1]?.pull);
    expect(presses.map(({ aim }) => aim.x)).toEqual([20, 40, 60]);
    expect(tick().pull).toBe(true);
    pointer('up', 30, 0, { pointerId: 3 });
    expect(tick().pull).toBe(false);
  },
);

test.each([
  ['drag', 30, 0],
  ['long press', 0, 600],
])('a %s is no tap', (_, distance, milliseconds) => {
  const { pointer, tick, clock } = createRig();
  pointer('down', 0, 0);
  clock.now += milliseconds;
  pointer('up', distance, 0);
  expect(tick().special).toBe(false);
});

test('a swipe presses once, before the finger lifts, however long it is', () => {
  const { pointer, track } = createRig();
  pointer('down', 100, 300);
  for (const y of [260, 180, 100]) pointer('move', 105, y);
  expect(track('fire', 4)).toEqual([true, false, false, false]);
});

test('keys take the point on from where the mouse left it, until the mouse moves', () => {
  const { pointer, down, up, tick } = createRig();
  pointer('move', 10, 10, mouse(0));
  tick();
  down('KeyL');
  expect(tick().aim).toEqual({ x: 30, y: 20 });
  up('KeyL');
  expect(tick().aim).toBeUndefined();
  pointer('move', 11, 10, mouse(0));
  expect(tick().aim).toEqual({ x: 22, y: 20 });
});

test('a place that maps to no number leaves the point unmoved', () => {
  const { pointer, tick } = createRig({ toWorld: () => ({ x: Number.NaN, y: 0 }) });
  pointer('down', 10, 10);
  expect(tick().aim).toBeUndefined();
});
