import { expect, test } from 'vitest';
import { actions, createRig } from '../../test/rig';
import { defineBindings, keyName } from '../index';

const keysOf = (controls, id) => controls.keySlots().find((slot) => slot.id === id).keys;

test('a rebound action answers to its new keys alone, also in the next visit', () => {
  const first = createRig().controls;
  first.rebind('turn.negative', ['KeyZ']);
  const { down, tick } = createRig({ overrides: JSON.parse(JSON.stringify(first.overrides)) });
  down('KeyA');
  expect(tick().turn).toBe(0);
  down('KeyZ');
  expect(tick().turn).toBe(-1);
});

test('a key is taken from the slot that had it, which is never left with none', () => {
  const { controls } = createRig();
  controls.rebind('fire', ['KeyR', 'KeyA']);
  expect(keysOf(controls, 'turn.negative')).toEqual(['ArrowLeft']);
  expect(keysOf(controls, 'reset')).toEqual(['Space']);
  controls.resetKeys();
  expect(controls.overrides).toEqual({});
  expect(keysOf(controls, 'reset')).toEqual(['KeyR']);
});

test('stored keys that no longer fit leave the defaults in force', () => {
  const { controls } = createRig({ overrides: { gone: ['KeyX'], fire: 'KeyX', reset: [4] } });
  expect(controls.keySlots()).toEqual(createRig().controls.keySlots());
});

test('rebinding an unknown slot names the known ones, and changes nothing', () => {
  const { controls } = createRig();
  expect(() => controls.rebind('turn', ['KeyR'])).toThrow(/"turn".*turn\.negative/);
  expect(controls.overrides).toEqual({});
});

test.each([
  ['KeyA', 'A'],
  ['Digit1', '1'],
  ['ArrowUp', '↑'],
  ['ShiftRight', 'Shift'],
  ['Numpad4', 'Numpad 4'],
  ['F10', 'F10'],
])('%s is called %s', (code, name) => {
  expect(keyName(code)).toBe(name);
});

test('a rebinding says what it took from other slots, and what it gave them', () => {
  expect(createRig().controls.rebind('fire', ['KeyR', 'KeyA'])).toEqual([
    { id: 'turn.negative', lost: ['KeyA'] },
    { id: 'reset', lost: ['KeyR'], given: 'Space' },
  ]);
});

test('an optional action is never handed the key that the player gave up', () => {
  const bound = defineBindings(actions, {
    fire: { label: 'Jump', keys: ['Space'] },
    special: { label: 'Cheat', keys: ['KeyJ'], optional: true },
  });
  const { controls, down, tick } = createRig({ bound });
  controls.rebind('fire', ['KeyJ']);
  down('Space');
  expect(tick()).toEqual({ fire: false, special: false });
});

test("a player's stored key doesn't also work an action that a later version gave it to", () => {
  const { down, tick } = createRig({ overrides: { fire: ['KeyR'] } });
  down('KeyR');
  expect(tick()).toMatchObject({ fire: true, reset: false });
});

test('a key that the game gives to two actions stays with both when one gains another', () => {
  const bound = defineBindings(actions, {
    fire: { label: 'Jump', keys: ['Space'] },
    special: { label: 'Glide', keys: ['Space'] },
  });
  const { controls } = createRig({ bound });
  controls.rebind('fire', ['Space', 'KeyJ']);
  expect(keysOf(controls, 'special')).toEqual(['Space']);
});
