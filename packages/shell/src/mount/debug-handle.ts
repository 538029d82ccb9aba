import { type Input, type Sim, TICKS_PER_SECOND } from '@playhead/core';
import type { MountContext } from './context';
import type { Presenter } from './presenter';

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

/** `frame` runs one animation frame of a given length. */
export function exposeDebugHandle(
  { session, input: source, signal }: MountContext,
  presenter: Presenter,
  frame: (seconds: number) => void,
): void {
  const page = window as { playhead?: DebugHandle };
  const handle: DebugHandle = {
    get sim(): Sim {
      return session.run.sim;
    },
    advance(ticks, input): void {
      const { screen } = session.state;
      session.dispatch({ type: 'counted' });
      const isFilmed = input === 'bot' && ticks > FILMED_TICKS;
      for (let left = ticks - 1; left >= 0 && session.state.screen === screen; left--) {
        session.tick(input);
        if (isFilmed && left < FILMED_TICKS && left % TICKS_PER_FRAME === 0) {
          presenter.present(TICKS_PER_FRAME / TICKS_PER_SECOND);
        }
      }
      frame(0);
    },
    autoplay(isOn): void {
      source.isAutoplaying = isOn;
    },
  };
  page.playhead = handle;
  signal.addEventListener('abort', () => {
    if (page.playhead === handle) delete page.playhead;
  });
}
