import {
  type Actions,
  type Bot,
  type Input,
  type Sim,
  type Status,
  TICKS_PER_SECOND,
  type TickInput,
} from '@playhead/core';

/** Who plays: an input that is held on every tick, or a bot. */
export type Player<A extends Actions = Actions, S extends Status = Status> = Input<A> | Bot<A, S>;

/** A list with one for each player, or player 0's alone. A player who has none is at rest. */
export type Players<A extends Actions = Actions, S extends Status = Status> =
  Player<A, S> | readonly (Player<A, S> | undefined)[];

/** Stretches of play, in order: a number of ticks, and who plays them (by default, nobody). */
export type Script<A extends Actions = Actions, S extends Status = Status> = readonly (readonly [
  ticks: number,
  player?: Players<A, S>,
])[];

/** How {@link stepUntil} plays, and for how long. */
export interface StepUntilOptions<A extends Actions = Actions, S extends Status = Status> {
  readonly player?: Players<A, S>;
  /** How many ticks the condition may take: a minute's by default. */
  readonly within?: number;
}

/** The nearest whole number of ticks to a time. */
export function seconds(time: number): number {
  return Math.round(time * TICKS_PER_SECOND);
}

export function checkCount(name: string, count: number, least: number): void {
  if (!Number.isSafeInteger(count) || count < least) {
    throw new Error(`"${name}" must be a whole number from ${least}, not ${count}`);
  }
}

/** Runs a number of ticks. */
export function stepFor<A extends Actions, S extends Status, T extends object>(
  sim: Sim<A, S, T>,
  ticks: number,
  player: NoInfer<Players<A, S>> = {},
): void {
  checkCount('ticks', ticks, 0);
  const players: readonly (Player<A, S> | undefined)[] = Array.isArray(player) ? player : [player];
  for (let i = 0; i < ticks; i++) {
    sim.step(players.map((each) => (typeof each === 'function' ? each(sim) : each)));
  }
}

/** Steps until a condition holds, and answers with the ticks that took. Throws if it never does. */
export function stepUntil<A extends Actions, S extends Status, T extends object>(
  sim: Sim<A, S, T>,
  condition: (sim: Sim<A, S, T>) => boolean,
  { player, within = seconds(60) }: NoInfer<StepUntilOptions<A, S>> = {},
): number {
  checkCount('within', within, 0);
  let ticks = 0;
  for (; !condition(sim); ticks++) {
    if (ticks === within) {
      const status = JSON.stringify(sim.status());
      throw new Error(`Still false after ${within} ticks: ${condition}\nThe status is ${status}`);
    }
    stepFor(sim, 1, player);
  }
  return ticks;
}

/** Plays a script: `playScript(sim, [[30, { thrust: true }], [10], [1, { fire: true }]])`. */
export function playScript<A extends Actions, S extends Status, T extends object>(
  sim: Sim<A, S, T>,
  script: NoInfer<Script<A, S>>,
): void {
  for (const [ticks, player] of script) stepFor(sim, ticks, player);
}

/** Holds an input for one tick, and releases it for the next. */
export function tap<A extends Actions, S extends Status, T extends object>(
  sim: Sim<A, S, T>,
  input: NoInfer<TickInput<A>>,
): void {
  sim.step(input);
  sim.step();
}
