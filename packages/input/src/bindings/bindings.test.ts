import { axis } from '@playhead/core';
import { expect, test } from 'vitest';
import { actions, createRig } from '../../test/rig';
import { defineBindings } from '../index';

const help = (controls, device) =>
  controls.describe(device).map(({ label, controls: ways }) => `${label}: ${ways.join(', ')}`);

test('each device is told only of the actions that it can work', () => {
  const { controls } = createRig();
  controls.rebind('reset', ['ShiftLeft', 'ShiftRight']);
  expect(help(controls, 'keyboard')).toEqual([
    'Turn: ← →, A D',
    'Fire: Space, W',
    'Reset: Shift',
    'Pull: Left button',
    'Special: Click',
    'Cancel: Right button',
    'Aim: Mouse, J L I K',
  ]);
  expect(help(controls, 'touch')).toEqual([
    'Turn: ← →',
    'Fire: Fire button, Swipe up',
    'Pull: Touch',
    'Special: Tap',
    'Aim: Finger',
  ]);
  expect(help(controls, 'gamepad')).toEqual([
    'Turn: Left stick, D-pad',
    'Fire: A, Stick up',
    'Aim: Right stick',
  ]);
});

test('a binding for an unknown action is refused, naming the known ones', () => {
  expect(() => defineBindings(actions, { fier: { label: 'Fire' } })).toThrow(/"fier".*fire/);
});

test('an unknown icon is refused, naming the stock ones', () => {
  const fire = { label: 'Fire', touch: { icon: 'flame', side: 'left' } };
  expect(() => defineBindings(actions, { fire })).toThrow(/"flame".*thrust/);
});

test('two axes with one label read as one control, and are rebound by their ways', () => {
  const bound = defineBindings(
    { x: axis(), y: axis() },
    {
      x: { label: 'Move', keys: { negative: ['KeyA'], positive: ['KeyD'] }, stick: 'leftX' },
      y: { label: 'Move', keys: { negative: ['KeyW'], positive: ['KeyS'] }, stick: 'leftY' },
    },
  );
  const { controls } = createRig({ bound });
  expect(help(controls, 'keyboard')).toEqual(['Move: W A S D']);
  expect(help(controls, 'gamepad')).toEqual(['Move: Left stick']);
  expect(controls.keySlots().map(({ label }) => label)).toEqual([
    'Move left',
    'Move right',
    'Move up',
    'Move down',
  ]);
});
