import { expect, test } from 'vitest';
import { actions, createRig } from '../../test/rig';
import { defineBindings } from '../index';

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

test('a pad does nothing while the page has no focus, nor with that press afterwards', () => {
  const { window, pad, tick, controls } = createRig();
  window.document.hasFocus = () => false;
  pad([A, START], [1, 0]);
  expect([controls.pollMenu(), tick().turn, controls.device]).toEqual([[], 0, 'keyboard']);
  window.document.hasFocus = () => true;
  expect([controls.pollMenu(), tick().fire]).toEqual([[], false]);
});

test('a button that is held through a pause is still held', () => {
  const { pad, tick, track, controls } = createRig();
  pad([A]);
  tick();
  controls.enabled = false;
  controls.enabled = true;
  expect(track('fire', 2)).toEqual([true, true]);
});

test('an unknown device, with an axis at one end and a switch on, is ignored until it moves', () => {
  const { pad, tick, controls, clock } = createRig();
  controls.enabled = false;
  pad([A], [-1, -1, -1, -1], 0, '');
  for (clock.now = 0; clock.now < 2000; clock.now += 500) expect(controls.pollMenu()).toEqual([]);
  controls.enabled = true;
  expect(tick()).toMatchObject({ fire: false, turn: 0 });
  expect(controls.device).toBe('keyboard');
  pad([], [1, -1, -1, -1], 0, '');
  expect(tick().turn).toBe(1);
  pad([A], [-1, -1, -1, -1], 0, '');
  expect(tick()).toMatchObject({ fire: true, turn: 0 });
});

test("an unknown pad's stick that was leant at first has its whole range once it has rested", () => {
  const { pad, tick, clock } = createRig();
  const turns = [-1, 0, 0, -1].map((x) => {
    clock.now += 300;
    pad([], [x, 0], 0, '');
    return tick().turn;
  });
  expect(turns).toEqual([0, 0, 0, -1]);
});

test("an unknown pad's button 7, which may be its Start, is no trigger", () => {
  const bound = defineBindings(actions, { fire: { label: 'Fire', pad: ['rightTrigger'] } });
  const { pad, tick } = createRig({ bound });
  pad([], [0, 0], 0, '');
  tick();
  pad([7], [0, 0], 0, '');
  expect(tick().fire).toBe(false);
});

test("a standard pad's stick wins over an unknown device's", () => {
  const { pad, tick } = createRig();
  pad([], [0, 0], 0, '');
  tick();
  pad([], [-1, 0], 0, '');
  pad([], [1, 0], 1);
  expect(tick().turn).toBe(1);
});
