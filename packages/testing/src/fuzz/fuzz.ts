import {
  type Actions,
  type Bot,
  createRandom,
  createSim,
  defineGame,
  type Game,
  type OptionValues,
  type Random,
  type Status,
} from '@playhead/core';
import { CLOSE, LIGHT } from '../determinism/twin';
import { createRandomBot } from '../random-bot/random-bot';
import { checkCount, seconds } from '../stepping/stepping';
import { type Finding, investigate } from './finding';
import { runTrial } from './trial';

/** What {@link fuzz} plays. */
export interface FuzzOptions<A extends Actions = Actions, S extends Status = Status> {
  /** How many runs, with seeds from 1: ten by default. */
  readonly seeds?: number;
  /** The length of each. By default a minute, and five for about one run in ten. */
  readonly ticks?: number;
  /** Options to hold fixed. The others vary, and `level` goes through all its values. */
  readonly options?: OptionValues;
  /** A bot leads half of the runs, with random play cutting in, to reach deep into the game. */
  readonly createBot?: () => Bot<A, S>;
  /** Hears of each new bug as it is first seen. Shrinking it can take a while. */
  readonly onShrinking?: (seed: number) => void;
  /** Hears of each new bug, once it is shrunk. */
  readonly onFinding?: (finding: Finding) => void;
  /** Hears of each finished run. */
  readonly onProgress?: (seed: number, seeds: number) => void;
}

/** A bad option is the caller's mistake, not a finding. A game with no systems can't add its own. */
function checkOptions({ id, options }: Game, chosen: OptionValues | undefined): void {
  createSim(defineGame({ id, options }), { options: chosen });
}

function optionsFor(game: Game, seed: number, seeds: number, random: Random): OptionValues {
  return Object.fromEntries(
    Object.entries(game.options).map(([name, { min, max }]) => {
      if (name !== 'level') return [name, random.integer(min, max)];
      const levels = max - min + 1;
      // With fewer runs than levels, they are spread from the first level to the last.
      const stride = Math.max(1, (levels - 1) / Math.max(1, seeds - 1));
      return [name, min + (Math.round((seed - 1) * stride) % levels)];
    }),
  );
}

/** The bot plays for some seconds, then the other for one or so, and so on. */
function takingTurns(bot: Bot, other: Bot, random: Random): Bot {
  let isBotsTurn = true;
  return (sim) => {
    if (random.chance(1 / seconds(isBotsTurn ? 6 : 1))) isBotsTurn = !isBotsTurn;
    // Both are asked on every tick, since either may keep count.
    const inputs = [other(sim), bot(sim)];
    return inputs[Number(isBotsTurn)];
  };
}

/**
 * Plays a game at random, looking for a throw, a NaN, a broken invariant, or state outside the
 * world. Answers with each distinct bug, shrunk to a short replay.
 */
export function fuzz<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config: NoInfer<FuzzOptions<A, S>> = {},
): Finding[] {
  const { seeds = 10, createBot, onShrinking, onFinding, onProgress } = config;
  checkCount('seeds', seeds, 1);
  checkCount('ticks', config.ticks ?? 1, 1);
  checkOptions(game, config.options);
  const findings = new Map<string, Finding>();
  for (let seed = 1; seed <= seeds; seed++) {
    const random = createRandom(seed, 'fuzz');
    const start = {
      seed,
      options: { ...optionsFor(game, seed, seeds, random), ...config.options },
    };
    const usualTicks = seconds(random.chance(0.1) ? 300 : 60);
    const careless: Bot = createRandomBot(game, seed);
    const bot = random.chance(0.5) ? (createBot?.() as Bot | undefined) : undefined;
    const trial = runTrial(game, start, {
      player: bot ? takingTurns(bot, careless, random) : careless,
      ticks: config.ticks ?? usualTicks,
      scrutiny: seed === 1 ? CLOSE : LIGHT,
    });
    if (trial && !findings.has(trial.fault.signature)) {
      onShrinking?.(seed);
      const finding = investigate(game, start, trial);
      findings.set(trial.fault.signature, finding);
      onFinding?.(finding);
    }
    onProgress?.(seed, seeds);
  }
  return [...findings.values()];
}
