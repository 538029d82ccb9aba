import { createSim, type Snapshot, SystemError } from '@playhead/core';
import type { InspectorMemory } from '@playhead/devtools';
import { messageOf } from '../dom/message-of';
import type { State } from '../machine/machine';
import { Run } from '../session/run';
import type { Session } from '../session/session';
import type { MountContext } from './context';
import { hotState } from './hot-state';
import type { InspectorLink } from './inspector-link';

/** A mount that has finished loading. */
interface Running {
  readonly session: Session;
  readonly inspector: InspectorLink;
}

/** A run on its way from old code to new. */
interface Carried {
  readonly state: State<Run>;
  readonly snapshot: Snapshot;
  readonly memory: InspectorMemory | undefined;
}

function pack({ session: { run, state }, inspector }: Running): Carried {
  // A loop goes on from its start, so that the same inputs show what the new code does.
  if (run.loop) run.timeline.seek(run.loop.from);
  else if (run.target !== undefined) run.timeline.seek(run.target);
  else if (run.hasEnded && !run.source) run.timeline.seek(run.timeline.end);
  return { state, snapshot: run.sim.snapshot(), memory: inspector.memory };
}

function restore(context: MountContext, inspector: InspectorLink, carried: Carried): boolean {
  const { game, notes, session, runs } = context;
  const { snapshot, memory } = carried;
  const { run: old, driver, screen } = carried.state;
  if (old.source || (driver === 'bot' && !memory)) return false;
  let run: Run;
  try {
    const tuning = game.tuning?.defaults ?? {};
    const sim = createSim(game, { ...old.sim.start, from: snapshot, tuning, record: true });
    run = new Run(old.timeline.continueOn(sim), runs.callbacks, old.replay);
  } catch (error) {
    if (error instanceof SystemError) throw error;
    notes.show(`The run starts again, as it doesn't fit the new code: ${messageOf(error)}`);
    return false;
  }
  const { id, breakdown, isLive, isDemo, speed, loop } = old;
  Object.assign(run, { id, breakdown, isLive, isDemo, speed, loop, isFair: false });
  run.isPaused = old.isPaused && !old.crash;
  session.dispatch({ type: 'carry', run, driver });
  if (memory) inspector.open(memory);
  else if (screen === 'paused' || !document.hasFocus()) session.pause();
  return true;
}

/** Takes the place of the same game's mount from before the last save, and carries its run on. */
export class HotMount {
  private readonly version = hotState()?.version;
  private running: Running | undefined;
  /** Kept until new code has started, so that a run survives any number of broken saves. */
  private carried: Carried | undefined;

  constructor(
    private readonly gameId: string,
    private readonly lifetime: AbortController,
  ) {
    const mounts = hotState<HotMount>()?.mounts;
    if (!mounts) return;
    const old = [...mounts].find(
      (other) => other.gameId === gameId && other.version !== this.version,
    );
    if (old) {
      this.carried = old.running ? pack(old.running) : old.carried;
      old.lifetime.abort();
    }
    mounts.add(this);
    lifetime.signal.addEventListener('abort', () => mounts.delete(this));
  }

  /** The plugin calls this when saved code fails to load. */
  fail(error: unknown): void {
    const session = this.running?.session;
    session?.fail(session.run.crashOf(error));
  }

  /** Says whether there was a run to go on with. */
  carryInto(context: MountContext, inspector: InspectorLink): boolean {
    const { carried } = this;
    const isCarried = carried !== undefined && restore(context, inspector, carried);
    this.running = { session: context.session, inspector };
    this.carried = undefined;
    return isCarried;
  }
}
