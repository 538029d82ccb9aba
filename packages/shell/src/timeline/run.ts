import {
  clamp,
  createSim,
  type Game,
  type Input,
  type Replay,
  type Sim,
  type SimOptions,
} from '@playhead/core';
import { TickClock } from '../loop/tick-clock';
import { replayOf } from '../replays/replay-file';
import { Playhead } from './playhead';
import { Tape } from './tape';

/** In milliseconds: a long seek is spread over frames, so that the page never freezes. */
const SEEK_BUDGET = 30;

/** Who plays a run, and who watches it. */
export interface Company {
  /** The input for a tick that the tape doesn't decide. */
  input(sim: Sim): Input;
  /** A tick has just run, in sight. */
  onTick(sim: Sim): void;
  /** The sim has jumped. */
  onJump(sim: Sim): void;
}

/** A tick that threw. */
export interface Crash {
  readonly error: unknown;
  /** A replay whose last tick throws again. */
  readonly replay: string | undefined;
}

/** The run on screen: a sim, its tape, and how time passes for it. */
export class Run {
  readonly playhead: Playhead;
  readonly clock = new TickClock();
  isPaused = false;
  speed = 1;
  /** False once it has been rewound, retuned, reloaded or taken over. */
  isFair = true;
  /** Whether `Company.input` is asked once the tape runs out. If not, the run stops there. */
  isLive: boolean;
  /** Whether it is the bot's, behind the title. */
  isDemo = false;
  /** Whether the tape has run out on a win or a loss. */
  hasEnded = false;
  /** Set when a tick throws. The sim is then paused at the tick before. */
  crash: Crash | undefined;
  /** Ticks to repeat. Each pass starts under the tuning that the last one ended with. */
  loop: { readonly from: number; readonly to: number } | undefined;
  /** Where an unfinished seek is going. */
  target: number | undefined;

  constructor(
    readonly sim: Sim,
    private readonly company: Company,
    readonly tape = new Tape(sim.snapshot()),
  ) {
    this.playhead = new Playhead(sim, tape);
    this.isLive = !tape.replay;
    this.noteEnd();
  }

  static start(game: Game, options: SimOptions, company: Company, replay?: Replay): Run {
    const sim = createSim(game, { ...options, record: true });
    return new Run(sim, company, new Tape(sim.snapshot(), replay));
  }

  /** Lets a frame's time pass, calling `tick` for each tick that is due. */
  advance(seconds: number, tick: () => void): void {
    if (this.target !== undefined) this.seek(this.target);
    else if (!this.isPaused) {
      for (let due = this.clock.advance(seconds, this.speed); due > 0 && !this.isPaused; due--)
        tick();
    }
  }

  /** Runs one tick in sight: the tape's next, or else a new one. */
  step(input?: Input): void {
    const { sim, tape, loop, playhead, company } = this;
    if (this.target !== undefined) return;
    if (loop && sim.tick >= loop.to) this.repeat(loop.from);
    const isOnTape = sim.tick < tape.end;
    if (!isOnTape && (!this.isLive || this.hasEnded)) {
      this.isPaused = true;
      return;
    }
    const next = isOnTape ? undefined : (input ?? company.input(sim));
    // Slow motion and single steps are a help that no record may have.
    if (next && (this.speed !== 1 || this.isPaused)) this.isFair = false;
    if (this.attempt(() => (next ? playhead.record(next) : playhead.step()))) company.onTick(sim);
  }

  /** Runs a tick off the tape, to keep a finished run's picture alive. */
  coast(): void {
    this.sim.step();
    this.company.onTick(this.sim);
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), this.tape.start, this.tape.end);
    if (target < Math.min(this.sim.tick, this.tape.end)) this.isFair = false;
    this.crash = undefined;
    this.target = undefined;
    const deadline = performance.now() + SEEK_BUDGET;
    this.attempt(() => {
      if (!this.playhead.seek(target, () => performance.now() > deadline)) this.target = target;
    });
    this.company.onJump(this.sim);
  }

  retune(changes: object): void {
    this.playhead.retune(changes);
    this.isFair = false;
  }

  /** Drops the rest of the tape, and hands the run to the player. */
  takeOver(): void {
    if (!this.isLive || this.isDemo || this.sim.tick < this.tape.end) this.isFair = false;
    this.tape.cut(this.sim.tick);
    this.isLive = true;
    this.isDemo = false;
    this.isPaused = false;
    this.speed = 1;
    this.loop = this.target = this.crash = undefined;
    this.noteEnd();
  }

  crashOf(error: unknown): Crash {
    return { error, replay: replayOf(this.sim) };
  }

  private repeat(from: number): void {
    const { tuning } = this.sim;
    this.isFair = false;
    this.attempt(() => this.playhead.seek(from));
    if (JSON.stringify(tuning) !== JSON.stringify(this.sim.tuning)) this.retune(tuning);
    this.company.onJump(this.sim);
  }

  private attempt(action: () => void): boolean {
    const { sim, playhead } = this;
    try {
      action();
      return true;
    } catch (error) {
      this.crash = this.crashOf(error);
      this.isPaused = true;
      // The tick is half done. The one before it is sound, to inspect or to carry into mended code.
      const last = sim.tick - 1;
      playhead.rewind(last);
      playhead.seek(last);
      this.company.onJump(sim);
      return false;
    } finally {
      this.noteEnd();
    }
  }

  private noteEnd(): void {
    this.hasEnded = this.sim.tick >= this.tape.end && this.sim.status().phase !== 'playing';
  }
}
