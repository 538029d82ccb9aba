import { axis, button } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { expect, test } from 'vitest';
import { firstVacancy, resized, withJoined } from './lineup';
import { padButtonsOf, withButton } from './pad-buttons';

test('players take the places in the order that they join, once each, until none is left', () => {
  const presses = [0, 'rightKeys', 0, 'rightKeys', 'mouse', 'leftKeys'];
  const lineup = presses.reduce((now, device) => withJoined(now, device, [0]), resized([], 3));
  expect(lineup).toEqual([0, 'rightKeys', 'mouse']);
  expect(firstVacancy(lineup, [0])).toBe(-1);
});

test('a pulled pad leaves its own place vacant, for itself or for any free device', () => {
  const lineup = ['leftKeys', 0, 1];
  expect(firstVacancy(lineup, [1])).toBe(1);
  expect(withJoined(lineup, 1, [1])).toBe(lineup);
  expect(withJoined(lineup, 2, [1, 2])).toEqual(['leftKeys', 2, 1]);
  expect(withJoined(lineup, 'rightKeys', [1])).toEqual(['leftKeys', 'rightKeys', 1]);
});

test('a run of more players than last time has places to fill', () => {
  expect(firstVacancy(resized(['leftKeys', 'mouse'], 3), [])).toBe(2);
});

const bindings = defineBindings(
  { run: axis(), jump: button(), dash: button(), map: button() },
  {
    run: { label: 'Run', stick: 'leftX' },
    jump: { label: 'Jump', pad: ['a'] },
    dash: { label: 'Dash', pad: ['x', 'b'] },
    map: { label: 'Map', keys: ['KeyM'] },
  },
);

test('stored buttons of an action that the game has dropped lie unused', () => {
  const stored = { jump: ['y'], bark: ['a'] };
  expect(padButtonsOf(bindings, stored)).toEqual({ jump: ['y'], dash: ['x', 'b'] });
});

test('a button works one action, and no action is left without one', () => {
  const buttons = padButtonsOf(bindings, {});
  expect(withButton(buttons, 'jump', 'x')).toEqual({ jump: ['x'], dash: ['b'] });
  expect(withButton(buttons, 'dash', 'a')).toEqual({ jump: ['x', 'b'], dash: ['a'] });
});
