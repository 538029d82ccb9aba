import { button, createSim, defineGame, point, vector } from '@playhead/core';
import { expect, test } from 'vitest';
import { createRig } from '../../test/rig';
import { bindingsFor, defineBindings, inputSpanish, steadyCursor } from '../index';

const actions = { move: vector(), fire: button(), retry: button(), aim: point() };
const table = {
  move: { label: 'Move', keys: { left: ['ArrowLeft'], right: ['ArrowRight'] }, stick: 'left' },
  fire: { label: 'Fire', keys: ['Space'], pad: ['a'], pointer: 'primary' },
  retry: { label: 'Retry', keys: ['KeyR'], optional: true },
  aim: { label: 'Aim', pointer: 'position' },
};

function sharedRig(shares, bound = defineBindings(actions, table), changes = undefined) {
  const rig = createRig({ bound });
  const forks = shares.map((share) =>
    typeof share === 'number'
      ? rig.controls.fork(bindingsFor(bound, 'gamepad', changes), { pad: share })
      : rig.controls.fork(bindingsFor(bound, share, changes)),
  );
  const players = { min: shares.length, max: shares.length };
  const sim = createSim(defineGame({ id: 'shared', actions, players }));
  function tick() {
    const inputs = forks.map((fork, player) => fork.sample(sim.world, player));
    sim.step(inputs);
    return inputs;
  }
  return { ...rig, forks, sim, tick, firing: () => tick().map(({ fire }) => fire) };
}

const keysOf = (fork) => fork.keySlots().map(({ keys }) => keys.join('+'));

test('each half keeps the keys that lie on it, and is given the rest', () => {
  expect(sharedRig(['leftKeys', 'rightKeys']).forks.map(keysOf)).toEqual([
    ['KeyA', 'KeyD', 'Space', 'KeyR'],
    ['ArrowLeft', 'ArrowRight', 'Enter', 'Backspace'],
  ]);
});

test('a key that the game gives to one half leaves the other', () => {
  const changes = { rightKeys: { fire: ['Space'] } };
  const { forks } = sharedRig(['leftKeys', 'rightKeys'], undefined, changes);
  expect(forks.map((fork) => keysOf(fork)[2])).toEqual(['KeyF', 'Space']);
  expect(() => sharedRig(['leftKeys'], undefined, { leftKeys: { fier: [] } })).toThrow(
    'no key slot "fier"',
  );
});

test('a press reaches only the player whose device it was made on', () => {
  const { down, up, pad, pointer, firing } = sharedRig(['leftKeys', 'rightKeys', 'mouse', 0, 2]);
  const only = (player) => [0, 1, 2, 3, 4].map((each) => each === player);
  for (const [player, code] of ['Space', 'Enter'].entries()) {
    down(code);
    up(code);
    expect(firing()).toEqual(only(player));
  }
  pointer('down', 5, 5, { pointerType: 'mouse' });
  pointer('up', 5, 5, { pointerType: 'mouse' });
  expect(firing()).toEqual(only(2));
  pad([0], undefined, 2);
  expect(firing()).toEqual(only(4));
});

test('sticks and the mouse steer only their own players', () => {
  const { pad, pointer, tick } = sharedRig(['leftKeys', 'mouse', 1]);
  pad([], [1, 0, 0, 0], 1);
  pointer('move', 5, 6, { pointerType: 'mouse', buttons: 0 });
  expect(tick().map(({ move, aim }) => [move.x, aim])).toEqual([
    [0, undefined],
    [0, { x: 10, y: 12 }],
    [1, undefined],
  ]);
});

test("a cursor goes on from its own player's place", () => {
  const bound = defineBindings(actions, {
    aim: { label: 'Aim', cursor: steadyCursor(60, { x: 100 }) },
  });
  const { down, tick } = sharedRig(['leftKeys', 'rightKeys'], bound);
  down('KeyA');
  down('ArrowRight');
  tick();
  tick();
  expect(tick().map(({ aim }) => Math.round(aim.x))).toEqual([-3, 3]);
});

test('a pad can have buttons of its own', () => {
  const { pad, forks, firing } = sharedRig([0], undefined, { gamepad: { fire: ['x'] } });
  pad([0]);
  expect(firing()).toEqual([false]);
  pad([2]);
  expect(firing()).toEqual([true]);
  expect(forks[0].describe('gamepad')).toContainEqual({ label: 'Fire', controls: ['X'] });
});

test('forks pause, change language and end with their parent', () => {
  const { controls, forks, down, firing } = sharedRig(['leftKeys']);
  controls.enabled = false;
  down('Space');
  controls.enabled = true;
  expect(firing()).toEqual([false]);
  controls.setLanguage(inputSpanish);
  expect(forks[0].keyName('Space')).toBe('Espacio');
  controls.destroy();
  expect(down('Space').defaultPrevented).toBe(false);
});

test('a listener hears which pad was pressed, and can keep the press from the menus', () => {
  const { controls, pad, pads } = createRig();
  const heard = [];
  controls.enabled = false;
  controls.onPadPress((index, name) => heard.push([index, name]) && index === 1);
  pad([0], undefined, 1);
  pad([1], undefined, 0);
  expect(controls.pollMenu()).toEqual(['back']);
  expect(heard).toEqual([
    [0, 'b'],
    [1, 'a'],
  ]);
  pads[0] = null;
  controls.pollMenu();
  expect(controls.pads).toEqual([1]);
});
