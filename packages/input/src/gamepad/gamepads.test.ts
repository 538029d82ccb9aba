import { expect, test } from 'vitest';
import { createRig } from '../../test/rig';

const [A, START, DOWN] = [0, 9, 13];

test('a pad works as soon as it is plugged in, and lets go when it is pulled out', () => {
  const { pad, pads, tick, controls } = createRig();
  const devices = [];
  controls.onDeviceChange((device) => devices.push(device));
  tick();
  pad([A], [-1, 0, 0, 0]);
  expect(tick()).toMatchObject({ fire: true, turn: -1 });
  pads[0] = null;
  expect(tick()).toMatchObject({ fire: false, turn: 0, cancel: true });
  expect(devices).toEqual(['gamepad']);
});

test('sticks at rest move nothing, and are not a device in use', () => {
  const { pad, tick, controls } = createRig();
  pad([], [0.08, -0.08, 0.08, 0.08]);
  const { turn, aim } = tick();
  expect([turn, aim, controls.device]).toEqual([0, undefined, 'keyboard']);
});

test('a stick is analogue, on an axis and on a cursor', () => {
  const { pad, tick } = createRig();
  pad([], [0.575, 0, 0, -0.575]);
  const { turn, aim } = tick();
  expect(turn).toBeCloseTo(0.5);
  expect(aim.y).toBeCloseTo(-5);
});

test('a stick that trembles at the edge of a lean presses once', () => {
  const { pad, tick } = createRig();
  const seen = [0.5, 0.6, 0.5, 0.6, 0.2].map((tilt) => {
    pad([], [0, -tilt]);
    return tick().fire;
  });
  expect(seen).toEqual([false, true, true, true, false]);
});

test('the button that closes a menu does not act in the game', () => {
  const { pad, tick, controls } = createRig();
  controls.enabled = false;
  pad([A]);
  expect(controls.pollMenu()).toEqual(['accept']);
  controls.enabled = true;
  expect(tick().fire).toBe(false);
});

test('in play a pad only pauses, and what it holds then does not work the menu', () => {
  const { pad, controls, clock } = createRig();
  pad([A, DOWN, START]);
  expect(controls.pollMenu()).toEqual(['pause']);
  controls.enabled = false;
  clock.now = 1000;
  expect(controls.pollMenu()).toEqual([]);
});

test('a held direction repeats in menus, after a wait', () => {
  const { pad, controls, clock } = createRig();
  controls.enabled = false;
  pad([DOWN]);
  const commands = [0, 300, 400, 450, 520].map((now) => {
    clock.now = now;
    return controls.pollMenu();
  });
  expect(commands).toEqual([['down'], [], ['down'], [], ['down']]);
});

test('a game leaves the pad alone while something else has the focus', () => {
  const { window, pad, tick } = createRig();
  window.document.body.appendChild(window.document.createElement('button')).focus();
  pad([A], [1, 0]);
  expect(tick()).toMatchObject({ fire: false, turn: 0 });
});

test('a page that may not read gamepads still plays', () => {
  const { window, down, tick } = createRig();
  window.navigator.getGamepads = () => {
    throw new Error('SecurityError');
  };
  down('Space');
  expect(tick().fire).toBe(true);
});
