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
import { extremeChanges, withFarPoints } from './extremes';
import { type Finding, investigate, type Origin, startOf } from './finding';
import { type FailedTrial, type FaultKind, type Plan, runTrial, type Watchdog } from './trial';
import { unfinishedReplay } from './unfinished-replay';

/** A part of a fuzzed run that is about to start. */
export interface FuzzTrace extends Pick<Finding, 'seed' | 'options' | 'tuning' | 'tick'> {
  /** Such as `setup` or `system movePaddle`. */
  readonly place: string;
  /** Plays the run again to make a replay that ends with this tick, without running the tick. */
  replay(): string;
}

/** What {@link fuzz} plays. */
export interface FuzzOptions<
  A extends Actions = Actions,
  S extends Status = Status,
  Kind extends string = FaultKind,
> {
  /** How many runs, with seeds from 1: ten by default. */
  readonly seeds?: number;
  /** Skips the runs before this seed. The rest are played as they would have been. */
  readonly firstSeed?: number;
  /** The length of each. By default a minute, and five for about one run in ten. */
  readonly ticks?: number;
  /** Options to hold fixed. The others vary, and `level` goes through all its values. */
  readonly options?: OptionValues;
  /** A bot leads half of the runs, with random play cutting in, to reach deep into the game. */
  readonly createBot?: () => Bot<A, S>;
  /**
   * Takes tuning to the ends of its ranges, and points far away. Invariants describe the game as it
   * is tuned, so they aren't checked.
   */
  readonly extremeTuning?: boolean;
  /** Hears of each new bug as it is first seen. Shrinking it can take a while. */
  readonly onShrinking?: (seed: number) => void;
  /** Hears of each new bug, once it is shrunk. */
  readonly onFinding?: (finding: Finding<Kind>) => void;
  /** Hears of each finished run. */
  readonly onProgress?: (seed: number, seeds: number) => void;
  /**
   * Hears of setup and of each system as it starts, to find where a process dies. Hidden state isn't
   * looked for meanwhile.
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

/** A seed's run, which is the same each time. */
function runFor(game: Game, seed: number, seeds: number, config: Config): [Origin, Plan] {
  const { createBot, extremeTuning, watchdog } = config;
  const random = createRandom(seed, 'fuzz');
  const options = { ...optionsFor(game, seed, seeds, random), ...config.options };
  const usualTicks = seconds(random.chance(0.1) ? 300 : 60);
  const careless: Bot = createRandomBot(game, seed);
  const bot = random.chance(0.5) ? createBot?.() : undefined;
  const player = bot ? takingTurns(bot, careless, random) : careless;
  const plan = { player, ticks: config.ticks ?? usualTicks, watchdog };
  if (!extremeTuning) return [{ seed, options, changes: [] }, plan];
  const changes = extremeChanges(game.tuning, seed, random);
  return [
    { seed, options, changes },
    { ...plan, player: withFarPoints(player, random) },
  ];
}

function search(
  game: Game,
  seed: number,
  seeds: number,
  config: Config,
): [Origin, FailedTrial | undefined] {
  const { onTrace, extremeTuning } = config;
  if (!onTrace) {
    const [origin, plan] = runFor(game, seed, seeds, config);
    const scrutiny = seed === 1 && !extremeTuning ? CLOSE : LIGHT;
    const trial = runTrial(game, startOf(origin), { ...plan, scrutiny });
    // Many slow ticks can look like a hang. Only a traced run tells them from one that never ends.
    if (trial?.fault.kind !== 'hang') return [origin, trial];
  }
  const [origin, plan] = runFor(game, seed, seeds, config);
  const start = startOf(origin);
  const trace: Plan['onTrace'] = (place, tick, inputs) =>
    onTrace?.({ ...start, place, tick, replay: () => unfinishedReplay(game, start, inputs) });
  return [origin, runTrial(game, start, { ...plan, isTraced: true, onTrace: trace })];
}

/** Plays a game at random under a watchdog, which finds endless loops as well as other bugs. */
export function fuzz<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config: NoInfer<WatchedFuzzOptions<A, S>>,
): Finding<FaultKind | 'hang'>[];
/**
 * Plays a game at random, looking for a throw, a NaN, a broken invariant, or state outside the
 * world. Answers with each distinct bug, shrunk to a short replay.
 */
export function fuzz<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  config?: NoInfer<FuzzOptions<A, S>>,
): Finding[];
export function fuzz(given: Game, options: object = {}): Finding<string>[] {
  const config: Config = options;
  const { seeds = 10, firstSeed = 1, onShrinking, onFinding, onProgress } = config;
  checkCount('seeds', seeds, 1);
  checkCount('firstSeed', firstSeed, 1);
  checkCount('ticks', config.ticks ?? 1, 1);
  checkOptions(given, config.options);
  const game = config.extremeTuning ? { ...given, invariants: {} } : given;
  const findings = new Map<string, Finding<string>>();
  for (let seed = firstSeed; seed <= seeds; seed++) {
    const [origin, trial] = search(game, seed, seeds, config);
    if (trial && !findings.has(trial.fault.signature)) {
      onShrinking?.(seed);
      const finding = investigate(game, origin, trial, config.watchdog);
      findings.set(trial.fault.signature, finding);
      onFinding?.(finding);
    }
    onProgress?.(seed, seeds);
  }
  return [...findings.values()];
}
