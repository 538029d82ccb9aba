import { createSim, type Snapshot, SystemError } from '@playhead/core';
import type { InspectorMemory } from '@playhead/devtools';
import { messageOf } from '../dom/message-of';
import type { Session } from '../session/session';
import { Run } from '../timeline/run';
import type { Screen } from './frame';

/** What the `hotReload` Vite plugin keeps in the page. It outlives every module that is replaced. */
interface HotState {
  /** Goes up with each save. */
  readonly version: number;
  readonly mounts: Set<HotMount>;
}

/** A run on its way from old code to new. */
interface Carried {
  readonly run: Run;
  readonly snapshot: Snapshot;
  readonly screen: Screen;
  readonly inspector: InspectorMemory | undefined;
}

function hotState(): HotState | undefined {
  return (globalThis as { playheadHotReload?: HotState }).playheadHotReload;
}

function pack({ run, screen, inspector }: Session): Carried {
  // A loop goes on from its start, so that the same inputs show what the new code does.
  if (run.loop) run.timeline.seek(run.loop.from);
  else if (run.target !== undefined) run.timeline.seek(run.target);
  else if (run.hasEnded) run.timeline.seek(run.timeline.end);
  return { run, snapshot: run.sim.snapshot(), screen, inspector: inspector.memory };
}

/** Takes the place of the same game's mount from before the last save, and carries its run on. */
export class HotMount {
  private readonly version = hotState()?.version;
  private session: Session | undefined;
  /** Kept until new code has started, so that a run survives any number of broken saves. */
  private carried: Carried | undefined;

  constructor(
    private readonly gameId: string,
    private readonly lifetime: AbortController,
  ) {
    const mounts = hotState()?.mounts;
    if (!mounts) return;
    const old = [...mounts].find(
      (other) => other.gameId === gameId && other.version !== this.version,
    );
    if (old) {
      this.carried = old.session ? pack(old.session) : old.carried;
      old.lifetime.abort();
    }
    mounts.add(this);
    lifetime.signal.addEventListener('abort', () => mounts.delete(this));
  }

  /** The plugin calls this when saved code fails to load. */
  fail(error: unknown): void {
    this.session?.fail(this.session.run.crashOf(error));
  }

  /** Says whether there was a run to go on with. */
  carryInto(session: Session): boolean {
    const { carried } = this;
    const isCarried = carried !== undefined && this.restore(session, carried);
    this.session = session;
    this.carried = undefined;
    return isCarried;
  }

  private restore(session: Session, { run: old, snapshot, screen, inspector }: Carried): boolean {
    const { game, notes } = session.kit;
    if (old.isDemo && !inspector) return false;
    let run: Run;
    try {
      const tuning = game.tuning?.defaults ?? {};
      const sim = createSim(game, { ...old.sim.start, from: snapshot, tuning, record: true });
      run = new Run(old.timeline.continueOn(sim), session.callbacks, old.replay);
    } catch (error) {
      if (error instanceof SystemError) throw error;
      notes.show(`The run starts again, as it doesn't fit the new code: ${messageOf(error)}`);
      return false;
    }
    const { isLive, isDemo, speed, loop } = old;
    Object.assign(run, { isLive, isDemo, speed, loop, isFair: false });
    run.isPaused = old.isPaused && !old.crash;
    session.adopt(run);
    session.uncover();
    if (inspector) session.inspector.open(inspector);
    else if (screen === 'paused' || !document.hasFocus()) session.pause();
    return true;
  }
}
