import { clamp, type Input, type Vector } from '@playhead/core';
import type { Extension } from '@playhead/shell';
import { actions } from '../sim/actions';
import type { RunnerStatus } from '../sim/status';
import { LANES } from '../sim/tuning';

/** In CSS pixels. It is longer than a swipe on the field, since a thumb rolls as it presses. */
const SWIPE_LENGTH = 40;

/** Where a thumb came down on a button, and the lane that the sphere was in. */
interface Stroke extends Vector {
  readonly action: keyof typeof actions;
  readonly lane: number;
}

/**
 * Lets a swipe that starts on a touch button count as the swipe. The button has acted by then, so
 * the sphere is steered to where the swipe alone would have put it.
 */
export const buttonSwipes: Extension<typeof actions, RunnerStatus> = (shell) => {
  const strokes = new Map<number, Stroke>();
  /** The buttons that swipes began on. Each is ignored until its thumb lifts. */
  const ignored = new Set<Stroke['action']>();
  let goal: number | undefined;

  function begin({ target, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (!(target instanceof HTMLElement && target.matches('.playhead-touch-button'))) return;
    const action = target.dataset.action as Stroke['action'];
    strokes.set(pointerId, { x, y, action, lane: goal ?? shell.sim.status().lane });
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const start = strokes.get(pointerId);
    if (!start) return;
    const [right, up] = [clientX - start.x, start.y - clientY];
    if (Math.max(Math.abs(right), up) < SWIPE_LENGTH) return;
    strokes.delete(pointerId);
    const isUp = up > Math.abs(right);
    if (isUp && start.action === 'jump') return;
    ignored.add(start.action);
    goal = clamp(start.lane + (isUp ? 0 : Math.sign(right)), 0, LANES - 1);
    if (isUp) shell.send({ jump: true });
  }

  const listening = { signal: shell.signal, capture: true };
  shell.element.addEventListener('pointerdown', begin, listening);
  shell.element.addEventListener('pointermove', follow, listening);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    shell.element.addEventListener(type, ({ pointerId }) => strokes.delete(pointerId), listening);
  }

  return {
    input(devices, sim): Input<typeof actions> {
      const input = { ...devices };
      for (const action of ignored) {
        if (!devices[action]) ignored.delete(action);
        input[action] = false;
      }
      const { lane } = sim.status();
      if (goal === lane) goal = undefined;
      if (goal === undefined) return input;
      const action = goal < lane ? 'left' : 'right';
      // A button acts as it goes down, so it is let go between presses.
      return { ...input, [action]: !sim.world.input.held(actions[action]) };
    },
    onStop(): void {
      strokes.clear();
      goal = undefined;
    },
  };
};
