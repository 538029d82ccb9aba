import type { Inspector, InspectorMemory } from '@playhead/devtools';
import { messageOf } from '../dom/message-of';
import { Inspection } from '../session/inspection';
import type { Run } from '../session/run';
import type { MountContext } from './context';
import { hotState } from './hot-state';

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
  private readonly inspection: Inspection;
  /** How the inspector was arranged when it last closed. */
  private lastMemory: InspectorMemory | undefined;
  /** The last run that the inspector, or a note, has shown to be retuned. */
  private toldOf: Run | undefined;

  constructor(
    private readonly context: MountContext,
    private readonly restart: () => void,
  ) {
    const { outer, signal, session, runs } = context;
    this.inspection = new Inspection(session, runs);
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
    const { session, notes, speech } = this.context;
    const { run, driver } = session.state;
    this.inspector?.update();
    if (!run.retuned || run === this.toldOf || driver !== 'player') return;
    this.toldOf = run;
    if (!this.inspector) notes.show(speech.words('inspector.retuned'));
  }

  async open(memory?: InspectorMemory): Promise<void> {
    const { session, outer, root, field, notes, signal } = this.context;
    if (this.isLoading || session.run.source) return;
    this.isLoading = true;
    const { inspection } = this;
    inspection.notePlace();
    // At once, since what the programmer wants to look at is on screen now.
    if (!memory) session.run.isPaused = true;
    try {
      const { openInspector } = await loadDevtools();
      const renderer = await this.context.renderer.loaded;
      if (signal.aborted) return;
      this.inspector = openInspector(
        {
          frame: outer,
          field,
          renderer,
          get run(): Run {
            return session.run;
          },
          get branches(): Inspection['branches'] {
            return inspection.branches;
          },
          branch: () => inspection.branch(),
          showBranch: (index) => inspection.show(index),
          retune: (changes) => inspection.retune(changes),
          takeOver: () => inspection.takeOver(),
          restart: this.restart,
          openSource: hotState()?.openSource,
          focusGame: () => root.focus({ preventScroll: true }),
          close: () => this.close(),
        },
        memory ?? this.lastMemory,
      );
      inspection.open();
    } catch (error) {
      session.run.isPaused = false;
      notes.show(`The inspector could not open: ${messageOf(error)}`);
    } finally {
      this.isLoading = false;
    }
  }

  private close(): void {
    const { root, notes, speech } = this.context;
    root.focus({ preventScroll: true });
    this.lastMemory = this.memory;
    this.inspector?.destroy();
    this.inspector = undefined;
    const error = this.inspection.close();
    if (error) notes.show(speech.words('inspector.crashed', { reason: messageOf(error) }));
  }
}
