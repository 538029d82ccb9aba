import { createSim } from '@playhead/core';
import { createControls } from '@playhead/input';
import { Window } from 'happy-dom';
import { onTestFinished } from 'vitest';

/** A game's own bindings on a pretend page, where a test works a keyboard and a standard pad. */
export function playWithDevices(game, bindings, options = {}) {
  const window = new Window();
  const element = window.document.body.appendChild(window.document.createElement('div'));
  const surface = element.appendChild(window.document.createElement('canvas'));
  const sim = createSim(game, { seed: 3, options });
  const now = () => (sim.tick * 1000) / 60;
  const pads = [];
  Object.defineProperty(window.navigator, 'getGamepads', { value: () => pads });
  Object.defineProperty(window, 'performance', { value: { now } });
  window.document.hasFocus = () => true;
  const controls = createControls(bindings, { element, surface, toWorld: (x, y) => ({ x, y }) });
  onTestFinished(() => controls.destroy());

  const key = (type) => (code) => {
    const event = new window.KeyboardEvent(type, { code, bubbles: true, cancelable: true });
    element.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: now() }));
  };
  const [down, up] = [key('keydown'), key('keyup')];

  /** `pad({ 0: 1 }, { 0: -1 })` holds A and pushes the left stick to the left. */
  function pad(held = {}, tilt = {}) {
    pads[0] = {
      index: 0,
      id: 'Test pad',
      connected: true,
      mapping: 'standard',
      buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: !!held[i], value: held[i] ?? 0 })),
      axes: Array.from({ length: 4 }, (_, i) => tilt[i] ?? 0),
    };
  }

  /** Runs some ticks on the devices' input, and gives the status after them. */
  function advance(ticks) {
    for (let tick = 0; tick < ticks; tick++) sim.step(controls.sample(sim.world));
    return sim.status();
  }

  function press(code) {
    down(code);
    up(code);
  }

  pad();
  advance(1);
  return { sim, down, up, press, pad, advance };
}
