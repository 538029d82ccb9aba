import type { Inspector, InspectorMemory } from '@playhead/devtools';
import { messageOf } from '../dom/message-of';
import type { Session } from './session';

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

  constructor(private readonly session: Session) {
    const { outer, signal } = session.kit;
    outer.addEventListener('keydown', (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (event.code !== 'Backquote' || event.repeat || isShortcut) return;
      event.preventDefault();
      if (this.inspector) this.close();
      else this.open();
    });
    signal.addEventListener('abort', () => this.inspector?.destroy());
  }

  get isOpen(): boolean {
    return this.inspector !== undefined;
  }

  /** What an inspector needs to carry on where this one is. */
  get memory(): InspectorMemory | undefined {
    return this.inspector?.memory();
  }

  update(): void {
    this.inspector?.update();
  }

  async open(memory?: InspectorMemory): Promise<void> {
    const { session } = this;
    const { outer, root, field, renderer, notes, signal } = session.kit;
    if (this.isLoading) return;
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
          get run(): Session['run'] {
            return session.run;
          },
          takeOver: () => session.resume(),
          focusGame: () => root.focus({ preventScroll: true }),
          close: () => this.close(),
        },
        memory,
      );
      session.uncover();
    } catch (error) {
      session.run.isPaused = false;
      notes.show(`The inspector could not open: ${messageOf(error)}`);
    } finally {
      this.isLoading = false;
    }
  }

  private close(): void {
    const { session } = this;
    const { run } = session;
    session.kit.root.focus({ preventScroll: true });
    this.inspector?.destroy();
    this.inspector = run.loop = undefined;
    if (run.crash) session.fail(run.crash);
    else if (session.screen === 'playing') session.resume();
    else if (run.isLive) session.showTitle();
    else session.uncover();
  }
}
