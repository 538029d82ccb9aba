import type { Shell } from '../api/shell';
import { isInPlay } from '../machine/machine';
import { pageFor } from '../screens/page-for';
import type { MountContext } from './context';

/** Makes the page follow the state machine: its screen, its run, and who has the controls. */
export function showScreens(context: MountContext, shell: Shell): void {
  const { session, runs, options, root, pages, controls, audio, doublePress } = context;
  let shownCrash = session.crash;

  function handOverControls(): void {
    controls.enabled = session.state.screen === 'playing' && !pages.front;
  }

  function playJingle(): void {
    const { outcome } = session;
    const jingle = outcome?.status.phase === 'won' ? 'win' : 'lose';
    audio.playInterface(outcome?.isNewBest ? 'record' : jingle);
  }

  pages.onCover = (isCovered) => {
    if (!isCovered) doublePress.guard();
    handOverControls();
  };
  session.onChange = (state, before) => {
    const { screen, run, next } = state;
    if (screen !== 'loading' && (run !== before.run || before.screen === 'loading')) {
      runs.callbacks.onJump(run.sim);
      pages.showPanel(undefined);
    }
    const isNewPage =
      screen !== before.screen ||
      !state.inspector !== !before.inspector ||
      (screen === 'replay' && run !== before.run) ||
      session.crash !== shownCrash;
    shownCrash = session.crash;
    root.dataset.screen = screen;
    if (isNewPage) pages.show(pageFor(shell, options.screens), screen === 'playing');
    if (next !== before.next) pages.hold(next !== undefined);
    handOverControls();
    if (screen === 'over' && before.screen === 'playing') playJingle();
    // A run that had to wait may start when the player has gone.
    if (isInPlay(state) && before.next && before.screen !== 'loading' && document.hidden)
      session.pause();
  };
}
