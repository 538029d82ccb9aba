import {
  type Actions,
  type Bot,
  createRandom,
  type Game,
  type OptionValues,
  type Random,
  resolveStart,
  type Status,
} from '@playhead/core';
import { type BotFactory, botFor, teamOf } from '../bots/bots';
import { type DetourKind, Detours } from '../determinism/detours';
import { CLOSE, LIGHT } from '../determinism/twin';
import { createRandomBot } from '../random-bot/random-bot';
import { checkCount, seconds } from '../stepping/stepping';
import { findCause } from './explain';
import { extremeChanges, withFarPoints } from './extremes';
import { type Finding, investigate, type Origin, startOf } from './finding';
import { type FailedTrial, type FaultKind, type Plan, runTrial, type Watchdog } from './trial';
import { unfinishedReplay } from './unfinished-replay';

/** A part of a fuzzed run that is about to start. */
export interface FuzzTrace
  extends Pick<Finding, 'seed' | 'options' | 'players' | 'tuning' | 'tick'> {
  /** Such as `setup` or `system movePaddle`. */
  readonly place: string;
  /** Plays the run again to make a replay that ends with this tick, without running the tick. */
  replay(): string;
}

/** What one fuzzed run held. */
export interface FuzzCounts {
  readonly ticks: number;
  readonly players: number;
  /** How often it was saved, and went on from the loaded save. */
  readonly saves: number;
  readonly rollbacks: number;
}

/** What {@link fuzz} plays. */
export interface FuzzOptions<
  A extends Actions = Actions,
  S extends Status = Status,
  Kind extends string = FaultKind,
> {
  /** How many runs, with seeds from 1: ten by default. */
  readonly seeds?: number;
  /** @internal Skips the runs before this seed. The rest are played as they would have been. */
  readonly firstSeed?: number;
  /** @internal Plays only each seed that is this far from the last, so that processes share a search. */
  readonly seedStep?: number;
  /** The length of each. By default a minute, and five for about one run in ten. */
  readonly ticks?: number;
  /** Options to hold fixed. The others vary, and `level` goes through all its values. */
  readonly options?: OptionValues;
  /** How many play. By default it varies over all that the game allows. */
  readonly players?: number;
  /** A bot leads half of the runs, with random play cutting in, to reach deep into the game. */
  readonly createBot?: BotFactory<A, S>;
  /**
   * Takes tuning to the ends of its ranges, and points far away. Invariants describe the game as it
   * is tuned, so they aren't checked.
   */
  readonly extremeTuning?: boolean;
  /** Set it to false for a game that is never saved, and so needn't go on exactly from a save. */
  readonly saves?: boolean;
  /**
   * Hears of each new bug as it is first seen, with a signature that every sighting of it has.
   * Shrinking it can take a while.
   */
  readonly onShrinking?: (seed: number, signature: string) => void;
  /** Hears of each new bug, once it is shrunk. */
  readonly onFinding?: (finding: Finding<Kind>) => void;
  /** Hears of each finished run. */
  readonly onProgress?: (seed: number, seeds: number, counts: FuzzCounts) => void;
  /**
   * Hears of setup and of each system as it starts, to find where a process dies. Hidden state isn't
   * looked for meanwhile.
   * @internal
   */
  readonly onTrace?: (trace: FuzzTrace) => void;
}

/** What {@link fuzz} takes to find endless loops too. */
export interface WatchedFuzzOptions<A extends Actions = Actions, S extends Status = Status>
  extends FuzzOptions<A, S, FaultKind | 'hang'> {
  /** In Node: `(work) => vm.runInNewContext('work()', { work }, { timeout: 5000 })`. */
  readonly watchdog: Watchdog;
}

type Config = Partial<WatchedFuzzOptions>;

/** The first runs take each number in turn. Later ones draw it, so that it isn't tied to the level. */
function playersFor({ players: { min, max } = { min: 1, max: 1 } }: Game, seed: number): number {
  return min + seed - 1 <= max ? min + seed - 1 : createRandom(seed, 'players').integer(min, max);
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

/** A seed's run, which is the same each time. */
function runFor(game: Game, seed: number, seeds: number, config: Config): [Origin, Plan] {
  const { createBot, extremeTuning, watchdog } = config;
  const random = createRandom(seed, 'fuzz');
  const options = { ...optionsFor(game, seed, seeds, random), ...config.options };
  const usualTicks = seconds(random.chance(0.1) ? 300 : 60);
  const players = config.players ?? playersFor(game, seed);
  const team = teamOf(players, (player) => {
    const careless: Bot = createRandomBot(game, seed, player);
    const bot = random.chance(0.5) && createBot && botFor(createBot, player, players);
    const mixed = bot ? takingTurns(bot, careless, random) : careless;
    return extremeTuning ? withFarPoints(mixed, random) : mixed;
  });
  const changes = extremeTuning ? extremeChanges(game.tuning, seed, random) : [];
  return [
    { seed, options, ...(players > 1 && { players }), changes },
    { team, ticks: config.ticks ?? usualTicks, watchdog },
  ];
}

interface Outcome {
  readonly origin: Origin;
  readonly trial: FailedTrial | undefined;
  readonly counts: FuzzCounts;
}

/** Plays a seed's run once. */
function attempt(game: Game, [origin, plan]: [Origin, Plan], extra: Partial<Plan>): Outcome {
  let ticks = 0;
  const team: Plan['team'] = (sim) => {
    ticks++;
    return plan.team(sim);
  };
  const trial = runTrial(game, startOf(origin), { ...plan, ...extra, team });
  const { saves = 0, rollbacks = 0 } = extra.detours?.taken ?? {};
  return { origin, trial, counts: { ticks, players: origin.players ?? 1, saves, rollbacks } };
}

function search(game: Game, seed: number, seeds: number, config: Config): Outcome {
  const { onTrace, extremeTuning, watchdog, saves = true } = config;
  if (!onTrace) {
    const scrutiny = seed === 1 && !extremeTuning ? CLOSE : LIGHT;
    const kinds: DetourKind[] = saves ? ['rollbacks', 'saves'] : ['rollbacks'];
    const detours = new Detours(seed, kinds);
    const outcome = attempt(game, runFor(game, seed, seeds, config), { scrutiny, detours });
    const { origin, trial } = outcome;
    if (trial?.fault.kind === 'divergence') {
      const blamed = findCause(game, startOf(origin), trial, kinds, { scrutiny, watchdog });
      return { ...outcome, trial: blamed };
    }
    // Many slow ticks can look like a hang. Only a traced run tells them from one that never ends.
    if (trial?.fault.kind !== 'hang') return outcome;
  }
  const run = runFor(game, seed, seeds, config);
  const start = startOf(run[0]);
  const trace: Plan['onTrace'] = (place, tick, inputs) =>
    onTrace?.({ ...start, place, tick, replay: () => unfinishedReplay(game, start, inputs) });
  return attempt(game, run, { isTraced: true, onTrace: trace });
}

/** Plays a game at random under a watchdog, which finds endless loops as well as other bugs. */
export function fuzz<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config: NoInfer<WatchedFuzzOptions<A, S>>,
): Finding<FaultKind | 'hang'>[];
/**
 * Plays a game at random, looking for a throw, a NaN, a broken invariant, or state outside the
 * world, with saves and rollbacks mixed in. Answers with each distinct bug, shrunk to a short replay.
 */
export function fuzz<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config?: NoInfer<FuzzOptions<A, S>>,
): Finding[];
export function fuzz(given: Game, options: object = {}): Finding<string>[] {
  const config: Config = options;
  const { seeds = 10, firstSeed = 1, seedStep = 1, onShrinking, onFinding, onProgress } = config;
  checkCount('seeds', seeds, 1);
  checkCount('firstSeed', firstSeed, 1);
  checkCount('seedStep', seedStep, 1);
  checkCount('ticks', config.ticks ?? 1, 1);
  // A bad start is the caller's mistake, not a finding.
  resolveStart(given, { options: config.options, players: config.players });
  const game = config.extremeTuning ? { ...given, invariants: {} } : given;
  const findings = new Map<string, Finding<string>>();
  for (let seed = firstSeed; seed <= seeds; seed += seedStep) {
    const { origin, trial, counts } = search(game, seed, seeds, config);
    if (trial && !findings.has(trial.fault.signature)) {
      onShrinking?.(seed, trial.fault.signature);
      const finding = investigate(game, origin, trial, config.watchdog);
      findings.set(trial.fault.signature, finding);
      onFinding?.(finding);
    }
    onProgress?.(seed, seeds, counts);
  }
  return [...findings.values()];
}
