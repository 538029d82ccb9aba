import type { State } from '../machine/machine';
import type { Run } from './run';
import type { RunMaker } from './run-maker';
import type { Session } from './session';

/** Each has a history of its own, so the oldest is let go. */
const MOST_BRANCHES = 5;

/** The original run, or one that was made from it. */
export interface Branch {
  /** 0 for the original. */
  readonly number: number;
  readonly run: Run;
  /** The tick at which it was made. */
  readonly from: number;
  driver: State<Run>['driver'];
}

/** How a run stood when the inspector opened. */
interface Place extends Pick<Run, 'isPaused' | 'speed' | 'crash'> {
  readonly run: Run;
  readonly tick: number;
}

/**
 * What the inspector may do to a session. Looking leaves a run as it was, and every change is made
 * to a branch, so that the original can be had back.
 */
export class Inspection {
  /** For each run, the one list that it shares with its original and its other branches. */
  private readonly families = new WeakMap<Run, Branch[]>();
  private place: Place | undefined;

  constructor(
    private readonly session: Session,
    private readonly runs: RunMaker,
  ) {}

  /** The original of the run on screen, and then its branches. */
  get branches(): Branch[] {
    const { run, driver } = this.session.state;
    const family = this.families.get(run) ?? [{ number: 0, run, from: 0, driver }];
    this.families.set(run, family);
    // The replay viewer can take a run over too.
    for (const branch of family) if (branch.run === run) branch.driver = driver;
    return family;
  }

  /** Notes how the run stands. Call it before the run is paused for the inspector. */
  notePlace(): void {
    const { run } = this.session;
    const { isPaused, speed, crash } = run;
    this.place = { run, tick: run.target ?? run.sim.tick, isPaused, speed, crash };
  }

  open(): void {
    const { run } = this.session;
    if (run.hasEnded) run.seek(run.timeline.end);
    this.session.dispatch({ type: 'inspect' });
  }

  /** Leaves the original for a branch, unless one is on screen already. */
  branch(): void {
    if (this.session.run === this.branches[0].run) this.addBranch(this.session.state.driver);
  }

  retune(changes: object): void {
    this.branch();
    const { run } = this.session;
    run.retune(changes);
    this.runs.retuned = run.retuned;
  }

  takeOver(): void {
    const { run, driver } = this.session.state;
    if (driver !== 'player' || run.sim.tick < run.timeline.end) this.addBranch('player');
    this.session.run.takeOver();
  }

  /** Puts another of `branches` on screen, paused at the same tick or the nearest. */
  show(index: number): void {
    const branch = this.branches[index];
    const { tick } = this.session.run.sim;
    if (!branch || branch.run === this.session.run) return;
    this.switchTo(branch);
    branch.run.isPaused = true;
    branch.run.seek(tick);
  }

  /** Returns the error of a branch that crashed, if the original has been put back in its place. */
  close(): unknown {
    const { session } = this;
    const covered = session.state.inspector?.covered;
    const [original] = this.branches;
    const wasPaused = session.run.isPaused;
    this.putBack(session.run);
    const crash = session.run === original.run ? undefined : session.run.crash;
    if (crash) {
      this.switchTo(original);
      this.putBack(original.run);
    }
    session.dispatch({ type: 'closeInspector' });
    const { run, driver, screen } = session.state;
    if (run.crash) session.fail(run.crash);
    else if (driver === 'bot' && screen !== 'title') session.showTitle();
    else if (run.hasEnded) session.dispatch({ type: 'resume', isCounting: false });
    else if (wasPaused && covered?.screen !== 'playing') session.pause();
    return crash?.error;
  }

  private addBranch(driver: Branch['driver']): void {
    const family = this.branches;
    const run = this.session.run.branch();
    const branch = {
      number: family[family.length - 1].number + 1,
      run,
      from: run.sim.tick,
      driver,
    };
    if (family.push(branch) > 1 + MOST_BRANCHES) family.splice(1, 1);
    this.families.set(run, family);
    this.switchTo(branch);
  }

  private switchTo({ run, driver }: Branch): void {
    this.session.run.loop = undefined;
    this.session.dispatch({ type: 'branch', run, driver });
    this.runs.retuned = run.retuned;
  }

  /** A run that is being played goes to its latest tick, and a replay to where it was. */
  private putBack(run: Run): void {
    const place = this.place?.run === run ? this.place : undefined;
    const tick = run.isLive ? run.timeline.end : (place?.tick ?? run.sim.tick);
    run.loop = undefined;
    run.speed = run.isLive ? 1 : (place ?? run).speed;
    run.isPaused = !run.isLive && (place ?? run).isPaused;
    if (run.sim.tick !== tick || run.target !== undefined) run.seekAtOnce(tick);
    if (!run.isLive) run.crash ??= place?.crash;
  }
}
