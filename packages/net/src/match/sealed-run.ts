import { type Bot, createSim, type Game, type Input, type Sim } from '@playhead/core';
import { FrameLog, fits, withChange } from '../protocol/frame-log';
import { isAway, Layout, type Values } from '../protocol/layout';
import type { RunSetup } from '../protocol/messages';
import { damagedMessage } from './check-message';

/** The run that all agree on: a sim that only ever steps by sealed frames. */
export class SealedRun {
  readonly sim: Sim;
  readonly layout: Layout;
  readonly log = new FrameLog();
  hasEnded = false;
  /** By player: what the frames say, and what was played, which differs where a bot fills in. */
  readonly sent: Values[];
  played: readonly Values[];
  /** By player: the tick that their last sealed input was meant for. */
  readonly usedUpTo: number[];
  readonly #bots = new Map<number, Bot>();

  constructor(
    game: Game,
    readonly run: RunSetup,
    private readonly createBot: ((player: number) => Bot) | undefined,
  ) {
    this.sim = createSim(game, { ...run.start, record: true });
    this.layout = new Layout(game.actions);
    this.sent = Array.from({ length: run.start.players }, () => this.layout.rest);
    this.played = this.sent.slice();
    this.usedUpTo = this.sent.map(() => 0);
  }

  /** How many frames wait to be played. */
  get backlog(): number {
    return this.hasEnded ? 0 : this.log.end - this.sim.tick;
  }

  /** Reads the next frame into `played`. Call `step` after it. */
  read(): void {
    const tick = this.sim.tick + 1;
    const frame = this.log.at(tick);
    if (!fits(frame, this.sent)) throw damagedMessage();
    for (const change of frame) {
      const [player, lateness] = change;
      this.sent[player] = withChange(this.sent[player], change);
      this.usedUpTo[player] = Math.max(this.usedUpTo[player], tick - lateness);
    }
    this.played = this.sent.map((values, player) => this.#filledIn(values, player));
  }

  step(): void {
    this.sim.step(this.inputsOf(this.played));
    this.hasEnded = this.sim.status().phase !== 'playing';
  }

  inputsOf(values: readonly Values[]): Input[] {
    return values.map((each) => this.layout.unpack(each));
  }

  /** Every client runs the same bot on the same run, so nobody has to send its input. */
  #filledIn(values: Values, player: number): Values {
    if (!this.run.hasBots || !this.createBot || !isAway(values)) {
      this.#bots.delete(player);
      return values;
    }
    const bot = this.#bots.get(player) ?? this.createBot(player);
    this.#bots.set(player, bot);
    return this.layout.pack(bot(this.sim), this.played[player]);
  }
}
