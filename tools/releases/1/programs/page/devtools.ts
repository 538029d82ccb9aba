import { createSim, type Sim } from '@playhead/core';
import { openInspector } from '@playhead/devtools';
import { createRenderer } from '@playhead/render';
import { game } from '../core';
import { addBox } from './box';
import { scene } from './render';

type Host = Parameters<typeof openInspector>[0];

/** Moves along a run of ten ticks with no input. */
function createPlayhead(): Host['run']['playhead'] {
  const sim: Sim = createSim(game);
  const start = sim.snapshot();
  return {
    sim,
    divergedAt: undefined,
    step: () => sim.step(),
    rewind: () => sim.restore(start),
    seek(tick) {
      sim.restore(start);
      while (sim.tick < tick) sim.step();
      return true;
    },
    fork: createPlayhead,
  };
}

export async function run(): Promise<object> {
  const frame = addBox();
  const field = frame.appendChild(document.createElement('div'));
  const renderer = await createRenderer(scene, { parent: field, preference: 'canvas' });
  const playhead = createPlayhead();
  const { sim, step, seek } = playhead;
  seek(10);
  renderer.show(sim.world);
  const host: Host = {
    frame,
    field,
    renderer,
    run: {
      sim,
      playhead,
      tape: { start: 0, end: 10, edits: [] },
      isLive: false,
      isDemo: false,
      crash: undefined,
      target: undefined,
      isPaused: true,
      speed: 1,
      loop: undefined,
      step,
      seek,
      retune: (changes) => sim.retune(changes),
    },
    takeOver() {},
    focusGame() {},
    close() {},
  };
  const inspector = openInspector(host, { tab: 'State', ref: undefined, hasOutlines: true });
  inspector.update();
  frame.dispatchEvent(new KeyboardEvent('keydown', { code: 'Comma' }));
  inspector.update();
  const shown = [...frame.children].map((child) => child.shadowRoot?.textContent).join();
  const result = {
    tab: inspector.memory().tab,
    tick: sim.tick,
    showsState: shown.includes('Horn'),
  };
  inspector.destroy();
  renderer.destroy();
  frame.remove();
  return result;
}
