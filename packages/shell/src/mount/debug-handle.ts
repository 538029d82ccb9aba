import type { Input, Sim } from '@playhead/core';
import type { Session } from '../session/session';

/** What `?debug` puts at `window.playhead`. */
export interface DebugHandle {
  /** The run on screen. */
  readonly sim: Sim;
  /**
   * Runs ticks at once, the way that the loop does, with the devices' input, the bot's, or the one
   * given. It stops early if the screen changes.
   */
  advance(ticks: number, input?: 'bot' | Input): void;
}

export function exposeDebugHandle(session: Session): void {
  const page = window as { playhead?: DebugHandle };
  const handle: DebugHandle = {
    get sim(): Sim {
      return session.run.sim;
    },
    advance(ticks, input): void {
      const { screen } = session;
      for (let i = 0; i < ticks && session.screen === screen; i++) session.tick(input);
      session.frame(0);
    },
  };
  page.playhead = handle;
  session.kit.signal.addEventListener('abort', () => {
    if (page.playhead === handle) delete page.playhead;
  });
}
