import type { MenuCommand } from '@playhead/input';
import type { Shell } from '../api/shell';
import type { MountContext } from './context';

/** Hears Esc, and answers with the function that carries out the gamepads' commands on each frame. */
export function hearCommands(context: MountContext, shell: Shell): () => void {
  const { root, pages, menuInput, controls, doublePress } = context;

  function run(command: MenuCommand): void {
    const { screen } = shell;
    if (command === 'pause' && screen === 'playing') shell.pause();
    else if (command === 'pause' && screen === 'paused') shell.resume();
    else menuInput.run(command);
  }

  root.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.repeat) return;
    event.preventDefault();
    run(shell.screen === 'playing' && !pages.front?.page.onBack ? 'pause' : 'back');
  });
  return () => {
    for (const command of controls.pollMenu()) {
      // A browser reports a pad to every page in sight, whichever the player is using.
      if (!document.hasFocus() || !pages.hasFocus) return;
      doublePress.hear(command === 'accept' ? 'gamepad' : undefined);
      run(command);
    }
  };
}
