import { type Input, type Sim, TICKS_PER_SECOND } from '@playhead/core';
import type { Session } from '../session/session';

/** The end of a long stretch of the bot's play is drawn, so that its effects don't all show at once. */
const FILMED_TICKS = 90;
const TICKS_PER_FRAME = 5;

/** What `?debug` puts at `window.playhead`. */
export interface DebugHandle {
  /** The run on screen. */
  readonly sim: Sim;
  /**
   * Runs ticks at once, the way that the loop does, with the devices' input, the bot's, or the one
   * given. It stops early if the screen changes.
   */
  advance(ticks: number, input?: 'bot' | Input): void;
  /** Hands the controls to the bot, or takes them back, while the game runs at its own pace. */
  autoplay(isOn: boolean): void;
}

export function exposeDebugHandle(session: Session): void {
  const page = window as { playhead?: DebugHandle };
  const handle: DebugHandle = {
    get sim(): Sim {
      return session.run.sim;
    },
    advance(ticks, input): void {
      const { screen } = session;
      const isFilmed = input === 'bot' && ticks > FILMED_TICKS;
      for (let left = ticks - 1; left >= 0 && session.screen === screen; left--) {
        session.tick(input);
        if (isFilmed && left < FILMED_TICKS && left % TICKS_PER_FRAME === 0) {
          session.presenter.present(session, TICKS_PER_FRAME / TICKS_PER_SECOND);
        }
      }
      session.frame(0);
    },
    autoplay(isOn): void {
      session.isAutoplaying = isOn;
    },
  };
  page.playhead = handle;
  session.kit.signal.addEventListener('abort', () => {
    if (page.playhead === handle) delete page.playhead;
  });
}
