import type { Actions, Input } from '../../kernel/input/action';
import { resolveTuning } from '../../kernel/settings/tuning';
import { describe, isRecord } from '../../kernel/state/plain-data';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { ENGINE_VERSION } from '../../kernel/version/version';
import { toRunState } from '../save/read-state';
import type { Game, Status } from '../sim/game';
import { RunSnapshot } from '../sim/snapshot';
import { checkStart, type SimOptions } from '../sim/start';
import { HASH_VERSION } from './format';
import { NewerReplayError } from './newer-replay';
import { malformed, type ParsedReplay, parseReplay } from './parse-replay';
import { countCheckpoints } from './recording';
import { readTrack } from './track';

/** A replay file, read and checked. */
export interface Replay<A extends Actions = Actions> {
  /** Give these to `createSim` to start the recorded run. */
  readonly start: Omit<SimOptions, 'tuning' | 'record'> & { readonly tuning: object };
  /** The tick that it starts on: 0, unless it starts from a save. */
  readonly firstTick: number;
  /** The number of its last tick. */
  readonly ticks: number;
  /** The status that was recorded after the last tick. */
  readonly status: Status;
  /** Player 0's input on a tick, from the one after `firstTick`. */
  inputAt(tick: number): Input<A>;
  /** Every player's input on a tick. */
  inputsAt(tick: number): Input<A>[];
  /** The hash that was recorded after a tick, where there is one that this version can compare. */
  hashAt(tick: number): string | undefined;
  /** The whole tuning from just after a tick, if the run was retuned there. Give it to `sim.retune`. */
  tuningAfter(tick: number): object | undefined;
}

function readStart(game: Game, file: ParsedReplay): Replay['start'] {
  const tuning = resolveTuning(game.tuning, file.tuning, { isLenient: true });
  const { start } = checkStart(game, file);
  if (!file.save) return { ...start, tuning };
  return { ...start, tuning, from: new RunSnapshot(toRunState(file.save, tuning)) };
}

function readRetunings(game: Game, file: ParsedReplay, first: object): Map<number, object> {
  const tunings = new Map<number, object>();
  let base = first;
  for (const { tick, tuning } of file.retunings) {
    base = resolveTuning(game.tuning, tuning, { base, isLenient: true });
    tunings.set(tick, base);
  }
  return tunings;
}

/** One player's input on a tick, counted from 1 at the replay's start. */
type Inputs<A extends Actions = Actions> = (tick: number) => Input<A>;

function readInputs(actions: Actions, { players, inputs }: ParsedReplay, ticks: number): Inputs[] {
  if (players === 1 && Array.isArray(inputs))
    throw malformed('one player\'s "inputs" can\'t be a list');
  const lists = [inputs].flat();
  if (lists.length !== players || !lists.every(isRecord)) {
    throw malformed(`"inputs" needs an object for each of its ${players} players`);
  }
  return lists.map((list) => {
    const tracks = Object.entries(list).map(([name, runs]) => {
      if (!Object.hasOwn(actions, name)) throw malformed(`unknown action ${describe(name)}`);
      return [name, readTrack(name, actions[name], runs, ticks)] as const;
    });
    return (tick) => Object.fromEntries(tracks.map(([name, track]) => [name, track(tick)]));
  });
}

/** Reads a replay of `game`. A file that can't be read throws an error that names the cause. */
export function readReplay<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  text: string,
): Replay<A> {
  const file = parseReplay(game.id, text);
  if (file.rules > game.rules || file.engine > ENGINE_VERSION || file.hashVersion > HASH_VERSION) {
    throw new NewerReplayError(
      `The replay is from a newer version of ${game.id}: update the game to open it`,
    );
  }
  if (file.rules < 1) throw malformed('"rules" starts at 1');
  let start: Replay['start'];
  let tunings: Map<number, object>;
  try {
    start = readStart(game, file);
    tunings = readRetunings(game, file, start.tuning);
  } catch (error) {
    throw malformed((error as Error).message);
  }
  const firstTick = file.save?.tick ?? 0;
  const players = readInputs(game.actions, file, file.ticks - firstTick) as Inputs<A>[];

  return {
    start,
    firstTick,
    ticks: file.ticks,
    status: file.status,
    inputAt: (tick) => players[0](tick - firstTick),
    inputsAt: (tick) => players.map((inputAt) => inputAt(tick - firstTick)),
    hashAt(tick): string | undefined {
      if (file.hashVersion !== HASH_VERSION) return undefined;
      const checkpoint =
        tick % TICKS_PER_SECOND === 0
          ? file.hashes[countCheckpoints(firstTick, tick) - 1]
          : undefined;
      const final = tick === file.ticks ? file.finalHash : undefined;
      // Where both exist and disagree, one is wrong, and no hash can match.
      return checkpoint && final && checkpoint !== final ? '' : (checkpoint ?? final);
    },
    tuningAfter: (tick) => tunings.get(tick),
  };
}
