import { type Bot, clamp, type Game, type Input, TICKS_PER_SECOND } from '@playhead/core';
import { isSame, type Values } from '../protocol/layout';
import { INPUT_DELAY, MAX_PREDICTION, TICK } from '../protocol/limits';
import { KIND, type RunSetup, type ToServer } from '../protocol/messages';
import { Evidence } from './evidence';
import { HashReports } from './hash-reports';
import type { Link } from './link';
import { Prediction } from './prediction';
import { SealedRun } from './sealed-run';

/** In ticks: input is sent this much sooner than it need be, since a frame may come a tick late. */
const MARGIN = 1.5;
/** A client that is further behind the frames than this plays them out of sight. */
const LONGEST_LAG = TICKS_PER_SECOND;
/** The most ticks in one frame, once the run has ended. */
const MOST_AT_ONCE = 5;
/** In milliseconds: catching up is spread over frames, so that the page never freezes. */
const CATCH_UP_BUDGET = 30;

/** One run in a room, on one client: it decides which ticks are due, and sends the player's input. */
export class Round {
  readonly sealed: SealedRun;
  readonly prediction: Prediction;
  readonly reports: HashReports;
  readonly evidence: Evidence;
  alpha = 1;
  isWaiting = false;
  secondsToStart = 0;
  /** The input of frames that ran no tick, so that a short press on a fast display isn't lost. */
  #unused: Values | undefined;
  /** The tick that the last input was sent for. The sim can go back, and what was sent can't. */
  #sentFor = 0;
  /** Ticks that have passed unplayed since the run ended. */
  #skipped = 0;
  #hasToldEnd = false;

  constructor(
    game: Game,
    run: RunSetup,
    createBot: ((player: number) => Bot) | undefined,
    private readonly link: Link,
    private readonly now: () => number,
  ) {
    const sealed = new SealedRun(game, run, createBot);
    this.sealed = sealed;
    this.reports = new HashReports(sealed, (message) => this.#send(message));
    this.evidence = new Evidence(sealed.sim);
    this.prediction = new Prediction(sealed, () => {
      this.evidence.afterTick();
      this.reports.afterTick();
    });
  }

  /** Call it on each new connection, for which the server knows nothing that was sent before. */
  reconnect(): void {
    this.prediction.pending = [];
    this.#hasToldEnd = false;
  }

  /** Tells the server, once, that the run is over here. */
  tellEnd(): void {
    if (!this.sealed.hasEnded || this.#hasToldEnd || this.link.state !== 'connected') return;
    this.#hasToldEnd = true;
    this.#send([KIND.ended]);
  }

  /** Checks an input that is given on each frame, and gives what reads it for each tick. */
  hold(input: Input): () => Values {
    const { layout } = this.sealed;
    const latest = layout.pack(input, this.#unused ?? this.#lastSent);
    const before = this.#unused;
    const lastSent = this.#lastSent;
    const mayHavePassed = (slot: number): boolean =>
      layout.isPressed(slot) && latest[slot] === 0 && lastSent[slot] === 0;
    this.#unused = latest.map((value, slot) =>
      before && mayHavePassed(slot) ? before[slot] : value,
    );
    return () => {
      const values = this.#unused ?? latest;
      this.#unused = undefined;
      return values;
    };
  }

  ask(read: () => Input): () => Values {
    return () => this.sealed.layout.pack(read(), this.#lastSent);
  }

  /** `zero` is the server's time of tick 0, or null while the room waits for its players. */
  advance(zero: number | null, read: () => Values): void {
    const { sealed, prediction } = this;
    const { sim } = prediction;
    if (sealed.backlog > (zero === null ? 0 : LONGEST_LAG)) {
      const deadline = this.now() + CATCH_UP_BUDGET;
      prediction.skip(() => this.now() < deadline);
      if (sealed.backlog > 0) return;
    }
    if (zero === null) return;
    prediction.correct();
    const present = this.#present(zero);
    // After the end the sim only keeps the picture alive, so time that it has missed is let go.
    if (sealed.hasEnded) this.#skipped = Math.max(this.#skipped, present - sim.tick - MOST_AT_ONCE);
    const due = present - this.#skipped;
    for (let left = Math.floor(due) - sim.tick; left > 0 && this.#mayStep; left--) {
      this.#sendInput(read);
      prediction.step();
      prediction.correct();
    }
    this.isWaiting = due - sim.tick > (this.#isPlayer ? 2 : MAX_PREDICTION);
    this.alpha = clamp(due - sim.tick, 0, 1);
  }

  get #isPlayer(): boolean {
    return this.prediction.player !== undefined;
  }

  get #lastSent(): Values {
    const { pending, player = 0 } = this.prediction;
    return pending.at(-1)?.values ?? this.sealed.sent[player];
  }

  get #mayStep(): boolean {
    const { sealed, prediction } = this;
    if (sealed.backlog > prediction.sim.tick - sealed.sim.tick) return true;
    if (!prediction.mayGuess || this.secondsToStart > 0) return false;
    if (sealed.hasEnded) return true;
    return this.#isPlayer && prediction.sim.tick < sealed.sim.tick + MAX_PREDICTION;
  }

  /** The tick that should be on screen now, with its fraction. */
  #present(zero: number): number {
    const { pace } = this.link;
    const { end } = this.sealed.log;
    const arrival = pace.arrival(this.now());
    if (arrival === undefined) return end;
    const onServer = (arrival - zero) / TICK;
    this.secondsToStart = Math.max(0, end - onServer) / TICKS_PER_SECOND;
    // A watcher has nothing to send, and so stays behind the frames and never guesses.
    const lead = this.#isPlayer ? MARGIN - INPUT_DELAY : -MARGIN - pace.longTrip / TICK;
    return onServer + lead;
  }

  #sendInput(read: () => Values): void {
    const { prediction, sealed, link } = this;
    if (!this.#isPlayer || sealed.hasEnded) return;
    const values = read();
    const tick = prediction.sim.tick + 1 + INPUT_DELAY;
    if (link.state !== 'connected' || tick <= this.#sentFor || isSame(values, this.#lastSent))
      return;
    this.#sentFor = tick;
    prediction.pending.push({ tick, values });
    link.send([KIND.input, tick, values]);
  }

  #send(message: ToServer): void {
    if (this.#isPlayer) this.link.send(message);
  }
}
