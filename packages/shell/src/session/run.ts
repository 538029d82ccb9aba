import {
  clamp,
  createSim,
  type Game,
  type ReadonlySim,
  type Replay,
  Scored,
  type Sim,
  type SimOptions,
  type TickInput,
} from '@playhead/core';
import { createTimeline, type Timeline } from '@playhead/timeline';
import type { Presentation } from '../api/presentation';
import type { Crash, RunSource } from '../api/runs';
import { TickClock } from '../loop/tick-clock';
import { replayOf } from '../replays/replay-file';
import { Breakdown } from './breakdown';

/** In milliseconds: a long seek is spread over frames, so that the page never freezes. */
const SEEK_BUDGET = 30;
/** Sums of points that differ by less than this are the same. */
const ROUNDING = 1e-6;

/** Who plays a run, and who watches it. */
export interface RunCallbacks {
  /** The input for a tick that history doesn't decide. */
  input(sim: Sim): TickInput;
  /** A tick has just run, in sight. */
  onTick(sim: Sim): void;
  /** The sim has jumped. */
  onJump(sim: Sim): void;
  /** Only a run with a `source` has these two. */
  onLateEvents(sim: Sim): void;
  onRollback(sim: Sim, tick: number): void;
  readonly scoreLabel?: Presentation['scoreLabel'];
}

/** The run on screen: a timeline, and how time passes for it. Only this class steps a sim. */
export class Run {
  readonly sim: Sim;
  /** What steps the run, if the shell doesn't. */
  readonly source?: RunSource;
  readonly clock = new TickClock();
  /** Lasts through saves, so that a run has one place among the high scores. */
  id = Math.random().toString(36).slice(2);
  /** Where its score came from. */
  breakdown = new Breakdown();
  /** Whose replay it began as, if that is known. */
  playerName: string | undefined;
  /** The text of the replay that it began as, if that has a trace for the inspector to compare. */
  tracedReplay: string | undefined;
  isPaused = false;
  speed = 1;
  /** False once it has been slowed, retuned, reloaded or taken over. Looking back costs nothing. */
  isFair = true;
  /** The whole tuning, as the inspector last set it. */
  retuned: object | undefined;
  /** Whether `RunCallbacks.input` is asked once history runs out. If not, the run stops there. */
  isLive: boolean;
  /** Whether it is the bot's, behind the title. */
  isDemo = false;
  /** Whether history has run out on a win or a loss. */
  hasEnded = false;
  /** Set when a tick throws. The sim is then paused at the tick before. */
  crash: Crash | undefined;
  /** Ticks to repeat. Each pass starts under the latest retuning. */
  loop: { readonly from: number; readonly to: number } | undefined;
  /** Where an unfinished seek is going. */
  target: number | undefined;

  constructor(
    readonly timeline: Timeline,
    protected readonly callbacks: RunCallbacks,
    /** The replay that it began as. */
    readonly replay?: Replay,
  ) {
    this.sim = timeline.sim;
    this.isLive = !replay;
    this.noteEnd();
  }

  static start(game: Game, options: SimOptions, callbacks: RunCallbacks, replay?: Replay): Run {
    const sim = createSim(game, { ...options, record: true });
    return new Run(createTimeline(sim, { replay }), callbacks, replay);
  }

  /** The inspector reads the timeline's extent under this name. */
  get tape(): Timeline {
    return this.timeline;
  }

  /** The inspector forks the timeline under this name. */
  get playhead(): Timeline {
    return this.timeline;
  }

  /** The run as screens and hooks see it. */
  get shown(): ReadonlySim {
    return this.sim;
  }

  /** How many ticks have passed since the end. */
  get lingered(): number {
    return this.sim.tick - this.timeline.end;
  }

  /** Lets a frame's time pass, calling `tick` for each tick that is due. */
  advance(seconds: number, tick: () => void): void {
    if (this.target !== undefined) this.approach(this.target);
    else if (!this.isPaused) {
      for (let due = this.clock.advance(seconds, this.speed); due > 0 && !this.isPaused; due--)
        tick();
    }
  }

  /** Runs one tick in sight: history's next, or else a new one. */
  step(input?: TickInput): void {
    const { sim, timeline, loop, callbacks } = this;
    if (this.target !== undefined) return;
    if (loop && sim.tick >= loop.to) this.repeat(loop.from);
    const isInHistory = sim.tick < timeline.end;
    if (!isInHistory && (!this.isLive || this.hasEnded)) {
      this.isPaused = true;
      return;
    }
    const next = isInHistory ? undefined : (input ?? callbacks.input(sim));
    // Slow motion and single steps are a help that no record may have.
    if (next && (this.speed !== 1 || this.isPaused)) this.isFair = false;
    if (this.attempt(() => (next ? this.record(next) : timeline.step()))) callbacks.onTick(sim);
  }

  /** Runs ticks unseen, with no input, until the run ends or `isWanted` says no. */
  playOut(isWanted: () => boolean): void {
    while (!this.hasEnded && !this.crash && isWanted()) this.attempt(() => this.record({}));
  }

  /** Runs a tick outside history, to keep a finished run's picture alive. */
  coast(): void {
    this.sim.step();
    this.callbacks.onTick(this.sim);
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), this.timeline.start, this.timeline.end);
    this.crash = undefined;
    this.approach(target);
  }

  /** Seeks within one frame, however long that takes. */
  seekAtOnce(tick: number): void {
    this.seek(tick);
    while (this.target !== undefined) this.approach(this.target);
  }

  /** A tick that crashed gets another try, under the new values. */
  retune(changes: object): void {
    this.timeline.retune(changes);
    this.retuned = this.sim.tuning;
    this.isFair = false;
    this.crash = undefined;
  }

  /** A copy, at the same tick, that can be changed while this run stays as it is. */
  branch(): Run {
    const { id, isPaused, speed, isLive, isDemo, loop, crash, retuned } = this;
    const branch = new Run(this.timeline.branch(), this.callbacks, this.replay);
    if (this.sim.tick >= this.timeline.end) branch.breakdown = new Breakdown(this.breakdown.lines);
    branch.isFair = false;
    branch.tracedReplay = this.tracedReplay;
    return Object.assign(branch, { id, isPaused, speed, isLive, isDemo, loop, crash, retuned });
  }

  /** Drops the rest of history, and hands the run to the player. */
  takeOver(): void {
    const isRewound = this.sim.tick < this.timeline.end;
    if (!this.isLive || this.isDemo || isRewound) this.isFair = false;
    if (isRewound) this.breakdown = new Breakdown();
    this.timeline.takeOver();
    this.keepRetuning();
    this.isLive = true;
    this.isDemo = false;
    this.isPaused = false;
    this.speed = 1;
    this.loop = this.target = this.crash = undefined;
    this.noteEnd();
  }

  crashOf(error: unknown): Crash {
    return { error, replay: replayOf(this.source ?? this.sim) };
  }

  private record(input: TickInput): void {
    const { sim, callbacks } = this;
    const { scoreLabel } = callbacks;
    const before = scoreLabel ? sim.status().score : 0;
    this.timeline.record(input);
    if (!scoreLabel) return;
    const gains = sim.world.events(Scored).map(({ points }) => points);
    // A game may also change its score with no event.
    const rest = gains.reduce((left, points) => left - points, sim.status().score - before);
    if (Math.abs(rest) > ROUNDING) gains.push(rest);
    for (const points of gains) this.breakdown.add(scoreLabel(points, sim.world), points);
  }

  private approach(target: number): void {
    if (this.attempt(() => this.seekForAFrame(target))) this.callbacks.onJump(this.sim);
  }

  private seekForAFrame(target: number): void {
    const deadline = performance.now() + SEEK_BUDGET;
    const isThere = this.timeline.seek(target, () => performance.now() > deadline);
    this.target = isThere ? undefined : target;
  }

  private repeat(from: number): void {
    if (this.attempt(() => this.timeline.seek(from))) this.keepRetuning();
    this.callbacks.onJump(this.sim);
  }

  /** Brings the latest retuning back with a run that has gone to before it. */
  private keepRetuning(): void {
    const { retuned, sim } = this;
    if (retuned && JSON.stringify(retuned) !== JSON.stringify(sim.tuning)) this.retune(retuned);
  }

  private attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.crash = this.crashOf(error);
      this.isPaused = true;
      // The tick is half done. The one before it is sound, to inspect or to carry into mended code.
      this.seekForAFrame(this.sim.tick - 1);
      this.callbacks.onJump(this.sim);
      return false;
    } finally {
      this.noteEnd();
    }
  }

  private noteEnd(): void {
    this.hasEnded = this.sim.tick >= this.timeline.end && this.sim.status().phase !== 'playing';
  }
}
