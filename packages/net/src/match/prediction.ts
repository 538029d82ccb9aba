import { createSim, type Sim, type Snapshot } from '@playhead/core';
import { type TimedInput, takeDue } from '../protocol/input-queue';
import { isSame, type Values } from '../protocol/layout';
import { type Happening, HeardEvents, happeningsOf, keepOnly } from './heard-events';
import type { MatchListener } from './match';
import type { SealedRun } from './sealed-run';

/** Everyone's input for one tick. */
type Inputs = readonly Values[];

/** The run on screen. It goes ahead of the sealed run by guesses, and rolls back where they were wrong. */
export class Prediction {
  readonly sim: Sim;
  /** Whose input is known before it is sealed. */
  player: number | undefined;
  /** What that player has sent that no frame has used yet. */
  pending: TimedInput[] = [];
  listener: MatchListener = {};
  /** The inputs that the sim has run with since the last sealed tick. */
  #guesses: Inputs[] = [];
  /** Set from a wrong guess until the rollback: the state before it, and the true inputs since. */
  #wrong: { readonly before: Snapshot; readonly inputs: Inputs[] } | undefined;
  #heard = new HeardEvents();
  /** A guess made the game throw on this tick, so none is tried until it has been sealed. */
  #failedAt = 0;

  constructor(
    private readonly sealed: SealedRun,
    private readonly onSealed: () => void,
  ) {
    this.sim = createSim(sealed.sim.game, { ...sealed.run.start, from: sealed.sim.snapshot() });
  }

  get mayGuess(): boolean {
    return this.sealed.sim.tick >= this.#failedAt;
  }

  /** Plays the frames of ticks that were guessed, and rolls back if any guess was wrong. */
  correct(): void {
    const { sealed } = this;
    while (sealed.backlog > 0 && this.#guesses.length > this.#unsealedInputs) {
      sealed.read();
      const guess = this.#guesses.shift() as Inputs;
      if (!guess.every((values, player) => isSame(values, sealed.played[player]))) {
        this.#wrong ??= { before: sealed.sim.snapshot(), inputs: [] };
      }
      this.#wrong?.inputs.push(sealed.played);
      this.#seal();
    }
    if (this.#wrong) this.#rollBack(this.#wrong.before, this.#wrong.inputs);
    this.#wrong = undefined;
    this.#heard.forget(sealed.sim.tick);
  }

  /** Runs one more tick in sight: by its frame if that has come, and otherwise by a guess. */
  step(): void {
    const { sealed, sim } = this;
    let inputs: Inputs;
    if (sealed.backlog > 0 && this.#guesses.length === 0) {
      sealed.read();
      this.#seal();
      inputs = sealed.played;
    } else {
      inputs = sealed.hasEnded ? [] : (this.#guessUpTo(sim.tick + 1).at(-1) as Inputs);
      if (!sealed.hasEnded) this.#guesses.push(inputs);
    }
    if (!this.#attempt(inputs)) return;
    const happenings = happeningsOf(sim);
    const news = this.#heard.news(happenings);
    if (news.length < happenings.length) keepOnly(sim, news);
    this.listener.onTick?.(sim);
  }

  /** Plays frames out of sight for as long as it may, and then shows where they have led. */
  skip(hasTime: () => boolean): void {
    do {
      this.sealed.read();
      this.#seal();
    } while (this.sealed.backlog > 0 && hasTime());
    this.#jump();
  }

  /**
   * The player's inputs that have shown, and have yet to land. A tick stays a guess for each, or a
   * rollback would take its result off the screen for a moment.
   */
  get #unsealedInputs(): number {
    return this.pending.filter(({ tick }) => tick <= this.sim.tick).length;
  }

  #seal(): void {
    const { sealed, player, pending } = this;
    sealed.step();
    while (player !== undefined && pending[0]?.tick <= sealed.usedUpTo[player]) pending.shift();
    this.onSealed();
  }

  /** Others are taken to hold what they last held. */
  #guessUpTo(last: number): Inputs[] {
    const { sealed, player } = this;
    const queue = this.pending.slice();
    const guesses: Inputs[] = [];
    let inputs = sealed.played;
    for (let tick = sealed.sim.tick + 1; tick <= last; tick++) {
      inputs = inputs.map((values) => sealed.layout.heldOn(values));
      const own =
        player === undefined ? undefined : takeDue(queue, tick, inputs[player], sealed.layout);
      if (own) inputs = inputs.with(player as number, own.values);
      guesses.push(inputs);
    }
    return guesses;
  }

  #rollBack(before: Snapshot, known: readonly Inputs[]): void {
    const { sim } = this;
    this.#guesses = this.#guessUpTo(sim.tick);
    const inputs = [...known, ...this.#guesses];
    const happenings: Happening[] = [];
    this.#heard.undoAfter(before.tick);
    if (!this.#rerun(before, inputs, () => happenings.push(...happeningsOf(sim)))) return;

    // Only now is it known which events are news. A view reads the world as it hears one, so their
    // ticks are run once more.
    const news = this.#heard.news(happenings);
    if (news.length > 0) {
      this.#rerun(before, inputs, () => {
        const ofTick = news.filter(({ tick }) => tick === sim.tick);
        if (ofTick.length === 0) return;
        keepOnly(sim, ofTick);
        this.listener.onLateEvents?.(sim);
      });
    }
    keepOnly(sim, []);
    this.listener.onRollback?.(sim, before.tick);
  }

  #rerun(before: Snapshot, inputs: readonly Inputs[], afterTick: () => void): boolean {
    this.sim.restore(before);
    for (const each of inputs) {
      if (!this.#attempt(each)) return false;
      afterTick();
    }
    return true;
  }

  /** A crash counts only in the sealed run, since a guess can lead where the real run never goes. */
  #attempt(inputs: Inputs): boolean {
    try {
      this.sim.step(this.sealed.inputsOf(inputs));
      return true;
    } catch {
      this.#failedAt = this.sim.tick;
      this.#jump();
      return false;
    }
  }

  #jump(): void {
    this.sim.restore(this.sealed.sim.snapshot());
    this.#guesses = [];
    this.#heard = new HeardEvents();
    this.listener.onJump?.(this.sim);
  }
}
