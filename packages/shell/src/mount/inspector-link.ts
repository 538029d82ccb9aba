import type { Inspector, InspectorMemory } from '@playhead/devtools';
import { messageOf } from '../dom/message-of';
import type { Run } from '../session/run';
import type { MountContext } from './context';

declare global {
  /** The single-file build defines this as true, which leaves the inspector out of it. */
  var PLAYHEAD_OFFLINE: boolean | undefined;
}

async function loadDevtools(): Promise<typeof import('@playhead/devtools')> {
  if (!globalThis.PLAYHEAD_OFFLINE) return import('@playhead/devtools');
  throw new Error('it is not part of the single-file build');
}

/** Opens and closes the inspector on the backquote key. Its code is fetched at the first press. */
export class InspectorLink {
  private inspector: Inspector | undefined;
  private isLoading = false;

  constructor(private readonly context: MountContext) {
    const { outer, signal } = context;
    outer.addEventListener('keydown', (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const isTyping = (event.target as Element).matches('.playhead-ui input[type=text]');
      if (event.code !== 'Backquote' || event.repeat || isShortcut || isTyping) return;
      event.preventDefault();
      if (this.inspector) this.close();
      else this.open();
    });
    signal.addEventListener('abort', () => this.inspector?.destroy());
  }

  /** What an inspector needs to carry on where this one is. */
  get memory(): InspectorMemory | undefined {
    return this.inspector?.memory();
  }

  update(): void {
    this.inspector?.update();
  }

  async open(memory?: InspectorMemory): Promise<void> {
    const { session, outer, root, field, renderer, notes, signal } = this.context;
    if (this.isLoading || session.run.source) return;
    this.isLoading = true;
    // At once, since what the programmer wants to look at is on screen now.
    if (!memory) session.run.isPaused = true;
    try {
      const { openInspector } = await loadDevtools();
      if (signal.aborted) return;
      if (session.run.hasEnded) session.run.seek(session.run.timeline.end);
      this.inspector = openInspector(
        {
          frame: outer,
          field,
          renderer,
          get run(): Run {
            return session.run;
          },
          takeOver: () => session.takeOver(),
          focusGame: () => root.focus({ preventScroll: true }),
          close: () => this.close(),
        },
        memory,
      );
      session.dispatch({ type: 'inspect' });
    } catch (error) {
      session.run.isPaused = false;
      notes.show(`The inspector could not open: ${messageOf(error)}`);
    } finally {
      this.isLoading = false;
    }
  }

  private close(): void {
    const { session, root } = this.context;
    const { run, driver } = session.state;
    root.focus({ preventScroll: true });
    this.inspector?.destroy();
    this.inspector = run.loop = undefined;
    if (driver === 'player' && !run.crash) run.takeOver();
    session.dispatch({ type: 'closeInspector' });
    if (run.crash) session.fail(run.crash);
    else if (driver === 'bot') session.showTitle();
  }
}
