import type { Extension, Page, Shell } from '@playhead/shell';
import type { actions } from '../../sim/actions';
import { Round } from '../../sim/round';
import type { SlingshotStatus } from '../../sim/status';
import { createTapFilter } from '../stray-taps';
import { BOULDER } from '../texts/play';

type Game = Shell<typeof actions, SlingshotStatus>;

function boulderQuestion(shell: Game, onAgree: () => void): Page {
  return {
    name: 'question',
    title: BOULDER.title,
    body: [BOULDER.about],
    onBack: shell.resume,
    footer: [
      { id: 'keep-playing', label: BOULDER.no, onSelect: shell.resume },
      { id: 'drop-boulder', label: BOULDER.yes, onSelect: onAgree },
    ],
  };
}

/** Keeps a slip of the thumb from costing a star, or a run's record. */
export const safeguards: Extension<typeof actions, SlingshotStatus> = (shell) => {
  const filter = createTapFilter();
  let isPointerDown = false;
  let hasAgreed = false;
  const options = { capture: true, signal: shell.signal };
  shell.element.addEventListener('pointerdown', () => (isPointerDown = true), options);

  function agree(): void {
    hasAgreed = true;
    shell.resume();
  }

  return {
    input(devices, sim): typeof devices {
      const input = filter(devices, sim.world, isPointerDown);
      const isDropDue = hasAgreed;
      [isPointerDown, hasAgreed] = [false, false];
      if (isDropDue) return { ...input, boulder: true };
      if (!input.boulder || shell.controls.device !== 'touch' || sim.status().usedBoulder)
        return input;
      // Not in the middle of a tick.
      if (sim.world.resource(Round).stage === 'play') {
        queueMicrotask(() => shell.open(() => boulderQuestion(shell, agree)));
      }
      return { ...input, boulder: false };
    },
  };
};
