import type { Actions, Game, SimOptions, Status } from '@playhead/core';
import { resolveStart } from '@playhead/core';
import { type BotFactory, botFor, teamOf } from '../bots/bots';
import { explain } from '../fuzz/explain';
import { runTrial } from '../fuzz/trial';
import { createRandomBot } from '../random-bot/random-bot';
import { checkCount, seconds } from '../stepping/stepping';
import { CLOSE } from './twin';

/** What {@link expectDeterministic} plays. */
export interface DeterminismOptions<
  A extends Actions = Actions,
  S extends Status = Status,
  T extends object = object,
> extends Pick<SimOptions<T>, 'options' | 'tuning' | 'players'> {
  /** How many runs, with seeds from 1: two by default. */
  readonly seeds?: number;
  /** The length of each: twenty seconds by default. */
  readonly ticks?: number;
  /** Makes each run's players. By default they play at random. */
  readonly createBot?: BotFactory<A, S>;
}

/**
 * Plays a game, and plays it again from snapshots in other sims. If they part, it throws an error
 * that names the first tick, system and component or resource that differ. A crash, a NaN or a
 * broken invariant on the way throws too.
 */
export function expectDeterministic<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config: NoInfer<DeterminismOptions<A, S, T>> = {},
): void {
  const { seeds = 2, ticks = seconds(20), createBot, options, tuning } = config;
  const { players = game.players?.min ?? 1 } = config;
  resolveStart(game, { players });
  checkCount('seeds', seeds, 1);
  checkCount('ticks', ticks, 1);
  for (let seed = 1; seed <= seeds; seed++) {
    const start = { seed, options, tuning, players };
    const team = teamOf(players, (player) =>
      createBot
        ? botFor(createBot as BotFactory, player, players)
        : createRandomBot(game, seed, player),
    );
    const scrutiny = seed === 1 ? CLOSE : { ...CLOSE, budget: 0 };
    const trial = runTrial(game, start, { team, ticks, scrutiny });
    if (!trial) continue;
    const { message, error } = explain(game, start, trial).fault;
    throw new Error(`${game.id}, seed ${seed}: ${message}`, { cause: error });
  }
}
