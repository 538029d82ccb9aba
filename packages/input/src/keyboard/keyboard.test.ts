import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRig } from '../../test/rig';

test('a key that comes up while the window is out of focus is released', () => {
  const { down, tick, window } = createRig();
  down('Space');
  expect(tick().fire).toBe(true);
  window.dispatchEvent(new window.Event('blur'));
  expect(tick()).toMatchObject({ fire: false, cancel: true });
  expect(tick().cancel).toBe(false);
});

test('a press and release between two ticks is one press', () => {
  const { down, up, track } = createRig();
  down('Space');
  up('Space');
  expect(track('fire', 3)).toEqual([true, false, false]);
});

test('each press shows exactly once, however events and ticks interleave', () => {
  const frames = fc.array(fc.record({ flips: fc.nat(3), ticks: fc.integer({ min: 4, max: 5 }) }));
  fc.assert(
    fc.property(frames, (played) => {
      const { down, up, track } = createRig();
      const seen = [false];
      let flipped = 0;
      for (const { flips, ticks } of played) {
        for (let i = 0; i < flips; i++) (flipped++ % 2 === 0 ? down : up)('Space');
        seen.push(...track('fire', ticks));
      }
      const presses = seen.filter((isDown, i) => isDown && !seen[i - 1]);
      expect(presses.length).toBe(Math.ceil(flipped / 2));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('keys go by position, whatever they print', () => {
  const { down, tick } = createRig();
  down('KeyQ', { key: 'a' });
  expect(tick().turn).toBe(0);
  down('KeyA', { key: 'Q' });
  expect(tick().turn).toBe(-1);
});

test('key repeat neither presses again nor scrolls', () => {
  const { down, track } = createRig();
  down('Space');
  expect(down('Space', { repeat: true }).defaultPrevented).toBe(true);
  expect(track('fire', 4)).toEqual([true, true, true, true]);
});

test('an action stays held until the last of its keys comes up', () => {
  const { down, up, track } = createRig();
  down('Space');
  down('KeyW');
  up('Space');
  expect(track('fire', 3)).toEqual([true, true, true]);
  up('KeyW');
  expect(track('fire', 1)).toEqual([false]);
});

test('of two opposite keys, the later wins until it comes up', () => {
  const { down, up, tick } = createRig();
  down('KeyD');
  down('KeyA');
  expect(tick().turn).toBe(-1);
  up('KeyA');
  expect(tick().turn).toBe(1);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])('a shortcut with %s is left to the browser', (held) => {
  const { down, tick } = createRig();
  expect(down('KeyR', { [held]: true }).defaultPrevented).toBe(false);
  expect(tick().reset).toBe(false);
});

test('Control is no shortcut once the player has bound it', () => {
  const { controls, down, tick } = createRig();
  controls.rebind('fire', ['ControlLeft']);
  down('ControlLeft', { ctrlKey: true });
  down('KeyA', { ctrlKey: true });
  expect(tick()).toMatchObject({ fire: true, turn: -1 });
});

test('keys whose release Command hid come up with it', () => {
  const { down, up, tick } = createRig();
  down('KeyA');
  tick();
  up('MetaLeft');
  expect(tick().turn).toBe(0);
});

test('typing in a text field is not play', () => {
  const { window, element, tick } = createRig();
  const field = element.appendChild(window.document.createElement('input'));
  field.dispatchEvent(new window.KeyboardEvent('keydown', { code: 'KeyA', bubbles: true }));
  expect(tick().turn).toBe(0);
});

test('menus get their keys, except one that is still down from play', () => {
  const { controls, down, up, tick } = createRig();
  down('Space');
  controls.enabled = false;
  expect(down('Space', { repeat: true }).defaultPrevented).toBe(true);
  expect(up('Space').defaultPrevented).toBe(true);
  expect(down('Space').defaultPrevented).toBe(false);
  expect(up('Space').defaultPrevented).toBe(false);
  controls.enabled = true;
  expect(tick()).toMatchObject({ fire: false, cancel: true });
});

test('a key that is held through a pause is still held, and is not pressed anew', () => {
  const { controls, down, up, tick, track } = createRig();
  down('Space');
  down('KeyA');
  tick();
  controls.enabled = false;
  up('KeyA');
  controls.enabled = true;
  expect(track('fire', 3)).toEqual([true, true, true]);
  expect(tick().turn).toBe(0);
  up('Space');
  expect(tick().fire).toBe(false);
});

test('a key that goes down in a menu counts in play, unless it could have closed the menu', () => {
  const { controls, down, tick } = createRig();
  controls.enabled = false;
  down('KeyD');
  down('Space');
  expect(tick().turn).toBe(0);
  controls.enabled = true;
  down('Space', { repeat: true });
  expect(tick()).toMatchObject({ turn: 1, fire: false });
});

test('a key that was down as the window lost the focus is not held on return', () => {
  const { controls, down, tick, window } = createRig();
  down('KeyD');
  window.dispatchEvent(new window.Event('blur'));
  controls.enabled = false;
  controls.enabled = true;
  expect(tick().turn).toBe(0);
});

test.each([
  ['ControlRight', 'ctrlKey'],
  ['AltLeft', 'altKey'],
  ['ShiftLeft', 'shiftKey'],
])('%s can be bound, and other keys work while it is held', (code, flag) => {
  const { controls, down, tick } = createRig();
  controls.rebind('fire', [code]);
  expect(down(code, { [flag]: true }).defaultPrevented).toBe(true);
  down('KeyD', { [flag]: true });
  expect(tick()).toMatchObject({ fire: true, turn: 1 });
});
