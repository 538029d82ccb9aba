import type { Extension } from '../api/options';

/** What `boards` takes. */
export interface BoardsOptions {
  /** The address of `playhead serve`. */
  readonly server: string;
}

/** Adds a server's leaderboards: a screen of them, and an offer to post at the ending. List it in `extensions`. */
export function boards({ server }: BoardsOptions): Extension {
  return async (shell) => {
    if (shell.game.boards === false)
      throw new Error('"boards()" needs a game whose "boards" is not false');
    return (await import('./hooks')).hooksOf(shell, server);
  };
}
