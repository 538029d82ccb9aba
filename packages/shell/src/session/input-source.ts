import type { Bot, Input, Sim } from '@playhead/core';

/** Decides each new tick's input: the bot's, or the player's with whatever code has sent. */
export class InputSource {
  /** Whether the bot plays in the player's stead. */
  isAutoplaying = false;
  private bot: Bot | undefined;
  private sent: Input | undefined;

  constructor(
    private readonly readPlayers: (sim: Sim) => readonly Input[],
    private readonly createBot: (() => Bot) | undefined,
  ) {}

  send(input: Input): void {
    this.sent = { ...this.sent, ...input };
  }

  /** What was sent counts for the first player. */
  ofPlayers(sim: Sim): readonly Input[] {
    const [first, ...others] = this.isAutoplaying ? [this.ofBot(sim)] : this.readPlayers(sim);
    const { sent } = this;
    this.sent = undefined;
    return [{ ...first, ...sent }, ...others];
  }

  ofBot(sim: Sim): Input {
    this.bot ??= this.createBot?.();
    return this.bot?.(sim) ?? {};
  }

  /** Forgets what was meant for another run, or another moment of this one. */
  reset(): void {
    this.bot = this.sent = undefined;
  }
}
