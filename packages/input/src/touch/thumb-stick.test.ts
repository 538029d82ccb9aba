import { vector } from '@playhead/core';
import { expect, test } from 'vitest';
import { createRig } from '../../test/rig';
import { defineBindings } from '../index';

const actions = { move: vector(), aim: vector() };
const bound = defineBindings(actions, {
  move: {
    label: 'Move',
    keys: { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'] },
    stick: 'left',
    touch: { kind: 'dPad', side: 'left' },
  },
  aim: { label: 'Aim', stick: 'right', touch: { kind: 'stick', side: 'right' } },
});
const REST = { x: 0, y: 0 };
const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

/** Each control is 100 pixels wide, and places are measured from its middle. */
function createThumbs() {
  const rig = createRig({ bound });
  const thumb = (action, pointerId) => (type, clientX, clientY) => {
    const target = rig.element.querySelector(`[data-action=${action}]`);
    target.getBoundingClientRect = () => ({ left: -50, top: -50, width: 100 });
    const init = { pointerId, clientX, clientY, pointerType: 'touch', bubbles: true };
    target.dispatchEvent(new rig.window.PointerEvent(`pointer${type}`, init));
  };
  return { ...rig, left: thumb('move', 1), right: thumb('aim', 2), third: thumb('aim', 3) };
}

test('keys push a vector no harder on a diagonal, and can be rebound', () => {
  const { controls, down, tick } = createRig({ bound });
  expect(tick()).toEqual({ move: REST, aim: REST });
  controls.rebind('move.up', ['KeyI']);
  down('KeyI');
  down('KeyD');
  expect(tick().move).toEqual(near(Math.SQRT1_2, -Math.SQRT1_2));
});

test("each of a pad's sticks pushes its own vector, and the d-pad goes with the left", () => {
  const { pad, tick } = createRig({ bound });
  pad([], [0.575, 0, 0, -1]);
  expect(tick()).toEqual({ move: near(0.5, 0), aim: near(0, -1) });
  pad([13]);
  expect(tick()).toEqual({ move: { x: 0, y: 1 }, aim: REST });
});

test('a stick is at rest under a thumb that lands off centre, and follows it however far', () => {
  const { right, third, tick } = createThumbs();
  right('down', 10, 10);
  expect(tick().aim).toEqual(REST);
  right('move', 310, -390);
  third('down', -40, 0);
  third('up', -40, 0);
  expect(tick().aim).toEqual(near(0.6, -0.8));
  right('cancel', 0, 0);
  expect(tick().aim).toEqual(REST);
});

test('a d-pad gives eight ways, and a tap between two ticks counts', () => {
  const { left, tick, track } = createThumbs();
  left('down', 30, 12);
  expect(tick().move).toEqual({ x: 1, y: 0 });
  left('move', -30, 28);
  expect(tick().move).toEqual(near(-Math.SQRT1_2, Math.SQRT1_2));
  left('up', -30, 28);
  left('down', 0, -30);
  left('up', 0, -30);
  expect(track('move', 2)).toEqual([{ x: 0, y: -1 }, REST]);
});

test('thumbs rest during a pause, count again after it, and let go with the focus', () => {
  const { left, right, tick, controls, window } = createThumbs();
  left('down', 30, 0);
  right('down', 0, 50);
  controls.enabled = false;
  expect(tick()).toEqual({ move: REST, aim: REST });
  controls.enabled = true;
  expect(tick()).toEqual({ move: { x: 1, y: 0 }, aim: near(0, 1) });
  window.dispatchEvent(new window.Event('blur'));
  expect(tick()).toEqual({ move: REST, aim: REST });
});

test('How to Play names the sticks', () => {
  const { controls } = createRig({ bound });
  const names = (device) => controls.describe(device).map((line) => line.controls);
  expect(names('touch')).toEqual([['D-pad'], ['Right stick']]);
  expect(names('gamepad')).toEqual([['Left stick', 'D-pad'], ['Right stick']]);
});

test('two sticks in one corner are refused', () => {
  const binding = { label: 'Push', touch: { kind: 'stick', side: 'left' } };
  expect(() => defineBindings(actions, { move: binding, aim: binding })).toThrow(
    /"move" and "aim"/,
  );
});
