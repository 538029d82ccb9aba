import type { Shell } from '../api/shell';
import { checkLinkable, holdsReplay, unpackReplay } from '../replays/link';
import { readReplayFile } from '../replays/replay-file';
import type { Layout } from './layout';

/** Opens replay files that are dropped on the game. */
export function hearDrops({ outer, root }: Layout, shell: Shell): void {
  outer.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', true);
  });
  outer.addEventListener('dragleave', () => root.removeAttribute('data-dropping'));
  outer.addEventListener('drop', (event) => {
    root.removeAttribute('data-dropping');
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    readReplayFile(file).then(shell.watch, shell.note);
  });
}

/** Opens a replay that comes in the page's address, now or later. */
export class ReplayLinks {
  private isShowing = false;

  constructor(private readonly shell: Shell) {
    window.addEventListener('hashchange', () => this.follow(), { signal: shell.signal });
  }

  async follow(): Promise<void> {
    const { shell } = this;
    if (!holdsReplay(location.hash)) return;
    try {
      const text = await unpackReplay(location.hash);
      checkLinkable(shell.game, text);
      shell.watch(text);
      this.isShowing = shell.screen === 'replay';
    } catch (error) {
      shell.note(error as Error);
    }
  }

  /** Once the player has left the link's replay, a reload must not bring it back. */
  update(): void {
    if (!this.isShowing || this.shell.screen === 'replay') return;
    this.isShowing = false;
    if (holdsReplay(location.hash))
      history.replaceState(history.state, '', location.href.split('#')[0]);
  }
}
