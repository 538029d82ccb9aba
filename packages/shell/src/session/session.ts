import type { Input, Replay } from '@playhead/core';
import type { Crash, Outcome, RunOptions } from '../api/runs';
import {
  initialState,
  isInPlay,
  isMoving,
  playersRun,
  type ShellEvent,
  type State,
  transition,
} from '../machine/machine';
import { FollowedRun } from './followed-run';
import type { HookList } from './hook-list';
import type { InputSource } from './input-source';
import type { Records } from './records';
import type { Run } from './run';
import type { RunMaker } from './run-maker';

/** Ticks between a run's end and its screen, so that the last moment is seen. */
const LINGER = 45;
/** Ticks between the end of the run behind the title and the next. */
const DEMO_LINGER = 150;
/** In seconds: each of the three beats of a count-in. */
const BEAT = 0.5;

/** What a session works with. None of it touches the page. */
export interface SessionParts {
  readonly runs: RunMaker;
  readonly records: Records;
  readonly input: InputSource;
  readonly hooks: HookList;
  /** The level of the run behind the title. */
  readonly demoLevel: number | undefined;
}

/** Drives the state machine: it makes the runs that events need, and acts on each change. */
export class Session {
  state: State<Run>;
  crash: Crash | undefined;
  /** Hears each change of state. */
  onChange: ((state: State<Run>, before: State<Run>) => void) | undefined;
  /** Events that hooks cause wait for the change in hand to finish. */
  private readonly queue: ShellEvent<Run>[] = [];
  private secondsToCount = 0;
  private hasPlayed = false;
  /** `edits` tells when a run has been rewound and has come to another end. */
  private readonly outcomes = new WeakMap<Run, { outcome: Outcome; edits: number }>();

  constructor(private readonly parts: SessionParts) {
    this.state = initialState(parts.runs.demo(parts.demoLevel));
  }

  get run(): Run {
    return this.state.run;
  }

  /** How the player's run ended, once it has. */
  get outcome(): Outcome | undefined {
    const run = playersRun(this.state);
    return run?.hasEnded ? this.outcomes.get(run)?.outcome : undefined;
  }

  /** The number that a count-in has reached. */
  get count(): number | undefined {
    const seconds = this.run.source?.secondsToStart;
    if (seconds) return Math.ceil(seconds);
    return this.state.isCounting ? Math.ceil(this.secondsToCount / BEAT) : undefined;
  }

  dispatch(event: ShellEvent<Run>): void {
    if (this.queue.push(event) > 1) return;
    try {
      for (const queued of this.queue) this.apply(queued);
    } finally {
      this.queue.length = 0;
    }
  }

  showTitle(): void {
    const { runs, demoLevel } = this.parts;
    const run = this.state.screen === 'loading' ? this.run : runs.demo(demoLevel);
    this.dispatch({ type: 'title', run });
  }

  /** A save that can't be loaded throws, and changes nothing. */
  play(options: RunOptions): void {
    const { runs } = this.parts;
    if (options.source) this.follow(new FollowedRun(options.source, runs.callbacks));
    else this.start(options.saved ? runs.load(options.saved) : this.newRun(options), options);
  }

  /** Gives the player a run, whatever drives it, once every `beforeRun` hook agrees. */
  start(run: Run, { saved, countIn: isCounting = false }: RunOptions = {}): void {
    if (this.state.next) return;
    this.dispatch({ type: 'request', run });
    this.parts.hooks.mayStart({ isFirst: !this.hasPlayed, saved }, (mayStart) => {
      if (mayStart && run === this.state.next) run.isDemo = false;
      this.dispatch(mayStart ? { type: 'start', run, isCounting } : { type: 'cancel', run });
    });
  }

  pause(): void {
    if (this.state.inspector) this.run.isPaused = true;
    else this.dispatch({ type: 'pause' });
  }

  /** Lets the player go on from where the run on screen is now. */
  takeOver(): void {
    this.run.takeOver();
    this.dispatch({ type: 'takeOver' });
  }

  watch(replay: Replay, playerName?: string, text?: string): void {
    const tracedReplay = text?.includes('"trace"') ? text : undefined;
    const run = Object.assign(this.parts.runs.replay(replay), { playerName, tracedReplay });
    this.dispatch({ type: 'watch', run });
  }

  closeReplay(): void {
    if (this.state.aside) this.dispatch({ type: 'closeReplay' });
    else this.showTitle();
  }

  /** Stops the game, with the error on screen. */
  fail(crash: Crash): void {
    console.error(crash.error);
    this.crash = crash;
    this.dispatch({ type: 'fail' });
  }

  /** Keeps what the player's run has earned so far, since it may never move again. */
  keepEarnings(): void {
    const run = playersRun(this.state);
    if (!run) return;
    try {
      // The inspector may be showing an earlier tick than the run has reached.
      if (run.sim.tick < run.timeline.end && !run.crash) run.seekAtOnce(run.timeline.end);
      this.parts.records.interrupt(run);
      if (run.hasEnded) this.finish(run);
    } catch (error) {
      // What stopped the game may throw again here, and must not bar the way off the error screen.
      if (this.state.screen !== 'error') throw error;
    }
  }

  /** Lets a frame's time pass. */
  advance(seconds: number): void {
    const { run } = this;
    if (run.source) {
      if (this.state.screen !== 'error') run.advance(seconds, () => this.afterTick(run));
    } else if (this.state.isCounting) {
      this.secondsToCount -= seconds;
      if (this.secondsToCount <= 0) this.dispatch({ type: 'counted' });
    } else if (isMoving(this.state)) {
      run.advance(seconds, () => run === this.run && isMoving(this.state) && this.tick());
    }
    const { screen, inspector } = this.state;
    if (this.run.crash && screen !== 'error' && !inspector) this.fail(this.run.crash);
  }

  /** One tick of the run on screen. */
  tick(input?: 'bot' | Input): void {
    const { run, driver, inspector } = this.state;
    if (run.crash || run.source) return;
    const mayEnd = driver !== 'replay' && !inspector;
    const isLastOfHistory = run.sim.tick + 1 === run.timeline.end;
    if (mayEnd && run.hasEnded) run.coast();
    else run.step(input === 'bot' ? this.parts.input.ofBot(run.sim) : input);
    if (mayEnd) this.afterTick(run);
    // Watching the past must not run on into play that nobody asked for.
    else if (inspector && isLastOfHistory && !run.loop) run.isPaused = true;
  }

  /** A game that skips its title plays the run that was made for it, rather than make that world twice. */
  private newRun(options: RunOptions): Run {
    const { runs, demoLevel } = this.parts;
    const { level, ...others } = options;
    const isSame = level === demoLevel && Object.values(others).every((each) => each === undefined);
    const isUnseen = this.state.screen === 'loading' && !this.state.next;
    return isSame && isUnseen ? this.run : runs.start(options);
  }

  private follow(run: Run): void {
    const { next } = this.state;
    if (next) this.dispatch({ type: 'cancel', run: next });
    this.dispatch({ type: 'request', run });
    this.dispatch({ type: 'start', run, isCounting: false });
  }

  private afterTick(run: Run): void {
    // Only a followed run can come to its end behind the pause menu.
    if (run.hasEnded) this.dispatch({ type: 'resume', isCounting: false });
    const { screen } = this.state;
    const lingered = run.hasEnded ? run.lingered : -1;
    if (screen === 'title' && lingered >= DEMO_LINGER && !this.state.next) this.showTitle();
    if (screen !== 'playing') return;
    if (!run.hasEnded) this.parts.hooks.notify((hooks, shell) => hooks.onTick?.(shell));
    else this.dispatch({ type: lingered >= LINGER && this.state.isOver ? 'showEnding' : 'end' });
  }

  private apply(event: ShellEvent<Run>): void {
    const { hooks } = this.parts;
    const before = this.state;
    const state = transition(before, event);
    if (state === before) return;
    const playsOn = isInPlay(before) && isInPlay(state) && state.run === before.run;

    // These come first, while the run that they concern is still the one on screen.
    if (isInPlay(before) && !playsOn) hooks.notify((each, shell) => each.onStop?.(shell));
    if (playersRun(state) !== playersRun(before) || event.type === 'end') this.keepEarnings();

    this.state = state;
    if (state.isCounting) this.secondsToCount = 3 * BEAT;
    this.hasPlayed ||= isInPlay(state);
    this.onChange?.(state, before);
    if (isInPlay(state) && !playsOn) hooks.notify((each, shell) => each.onPlay?.(shell));
  }

  /** Sums up a run once for each end that it comes to. */
  private finish(run: Run): void {
    const edits = run.timeline.edits.length;
    if (this.outcomes.get(run)?.edits === edits) return;
    const outcome = this.parts.records.finish(run);
    this.outcomes.set(run, { outcome, edits });
    this.parts.hooks.notify((hooks, shell) => hooks.onEnd?.(outcome, shell));
  }
}
