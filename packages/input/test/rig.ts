import { axis, button, createSim, defineGame, point } from '@playhead/core';
import { Window } from 'happy-dom';
import { onTestFinished } from 'vitest';
import { createControls, defineBindings } from '../src/index';

export const actions = {
  turn: axis(),
  fire: button(),
  reset: button(),
  pull: button(),
  special: button(),
  cancel: button(),
  aim: point(),
};

const bindings = defineBindings(actions, {
  turn: {
    label: 'Turn',
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    pad: { negative: ['left'], positive: ['right'] },
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  fire: {
    label: 'Fire',
    keys: ['Space', 'KeyW'],
    pad: ['a', 'stickUp'],
    touch: { icon: 'fire', side: 'right' },
    swipe: 'up',
  },
  reset: { label: 'Reset', keys: ['KeyR'] },
  pull: { label: 'Pull', pointer: 'primary' },
  special: { label: 'Special', pointer: 'tap' },
  cancel: { label: 'Cancel', pointer: 'secondary', onInterrupt: true },
  aim: {
    label: 'Aim',
    pointer: 'position',
    cursor: {
      keys: { left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'] },
      stick: 'right',
      pad: {},
      move: (at, way, dt) => ({ x: at.x + way.x * 600 * dt, y: at.y + way.y * 600 * dt }),
    },
  },
});

/** A game on a pretend page, whose devices and clock the test works by hand. */
export function createRig({ bound = bindings, ...options } = {}) {
  const window = new Window();
  const element = window.document.body.appendChild(window.document.createElement('div'));
  const surface = element.appendChild(window.document.createElement('canvas'));
  const pads = [];
  const clock = { now: 0 };
  Object.defineProperty(window.navigator, 'getGamepads', { value: () => pads, writable: true });
  Object.defineProperty(window, 'performance', { value: { now: () => clock.now } });
  const toWorld = (x, y) => ({ x: x * 2, y: y * 2 });
  const controls = createControls(bound, { element, surface, toWorld, ...options });
  const sim = createSim(defineGame({ id: 'rig', actions: bound.actions }));
  onTestFinished(() => controls.destroy());

  const send = (target, Kind, type, init) => {
    const event = new Kind(type, { bubbles: true, cancelable: true, composed: true, ...init });
    Object.defineProperty(event, 'timeStamp', { value: clock.now });
    target.dispatchEvent(event);
    return event;
  };
  const key = (type) => (code, init) =>
    send(element, window.KeyboardEvent, type, { code, ...init });
  const tick = () => {
    const input = controls.sample(sim.world);
    sim.step(input);
    return input;
  };
  return {
    window,
    element,
    controls,
    pads,
    clock,
    tick,
    /** One action's value on each of the next ticks. */
    track: (name, ticks) => Array.from({ length: ticks }, () => tick()[name]),
    down: key('keydown'),
    up: key('keyup'),
    pointer: (type, clientX, clientY, init) =>
      send(surface, window.PointerEvent, `pointer${type}`, {
        clientX,
        clientY,
        pointerId: 1,
        pointerType: 'touch',
        buttons: type === 'down' || type === 'move' ? 1 : 0,
        ...init,
      }),
    pad(down = [], axes = [0, 0, 0, 0], index = 0, mapping = 'standard') {
      const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) }));
      pads[index] = { index, buttons, axes, mapping };
    },
  };
}
