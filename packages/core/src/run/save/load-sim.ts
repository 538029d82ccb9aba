import type { Actions } from '../../kernel/input/action';
import { resolveTuning } from '../../kernel/settings/tuning';
import { changesBetween, isSameTuning } from '../../kernel/settings/tuning-changes';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { ENGINE_VERSION } from '../../kernel/version/version';
import { countCheckpoints, type FlatRecording, unflatten } from '../replay/recording';
import type { Game, Status } from '../sim/game';
import type { Sim } from '../sim/sim';
import { Simulation } from '../sim/simulation';
import { RunSnapshot } from '../sim/snapshot';
import type { RunStart } from '../sim/start';
import { describeActions, type SaveFile } from './format';
import { migrated } from './migrate';
import { readSave } from './read-save';
import { toRunState } from './read-state';

/** How much of a save's recording is played again, to catch a change that no version number tells of. */
const TRIAL_TICKS = 2 * TICKS_PER_SECOND;

/** A run moves on to the newest rules, so that a game needn't keep old ones for its saves' sake. */
function startOf(game: Game, file: SaveFile): RunStart {
  const options = Object.entries(file.options).filter(([name]) =>
    Object.hasOwn(game.options, name),
  );
  return {
    seed: file.seed,
    players: file.players,
    engine: file.engine,
    rules: file.build.rules < game.rules ? game.rules : file.rules,
    options: Object.fromEntries(options),
    data: game.data && file.data && JSON.parse(file.data),
  };
}

/** The game's tuning of today, with whatever the run had overridden. */
function tuningOf(game: Game, file: SaveFile): object {
  const overrides = changesBetween(file.build.tuning, file.tuning);
  return resolveTuning(game.tuning, overrides, { isLenient: true });
}

function opensAsRecorded(
  game: Game,
  runStart: RunStart,
  recording: FlatRecording,
  lastHash: string,
): boolean {
  const { start, end, changes, hashes, retunings } = recording;
  const from = start.state && new RunSnapshot(start.state);
  const sim = new Simulation(game, { ...runStart, tuning: start.tuning, from });
  const { width } = sim.world.inputs;
  let change = 0;
  while (sim.tick < Math.min(end, start.tick + TRIAL_TICKS)) {
    for (const { tick, tuning } of retunings) if (tick === sim.tick) sim.retune(tuning);
    if (changes[change + 1 + width] === sim.tick) change += 1 + width;
    sim.stepPacked([...changes.subarray(change + 1, change + 1 + width)]);
    const isCheckpoint = sim.tick % TICKS_PER_SECOND === 0;
    if (isCheckpoint && sim.hash() !== hashes[countCheckpoints(start.tick, sim.tick) - 1]) {
      return false;
    }
  }
  return sim.tick < end || sim.hash() === lastHash;
}

/** A save's recording, if this build of the game can still play it. */
function playableRecording(game: Game, file: SaveFile, start: RunStart): FlatRecording | undefined {
  const { build, recording } = file;
  const isSameBuild =
    build.rules === game.rules &&
    build.actions === describeActions(game.actions) &&
    isSameTuning(build.tuning, game.tuning?.defaults ?? {});
  if (!recording || !isSameBuild) return undefined;
  const { tuning, state, ...lists } = recording;
  const flat = {
    ...lists,
    start: { tick: state?.tick ?? 0, tuning, state: state && toRunState(state, tuning) },
    end: file.state.tick,
  };
  try {
    return opensAsRecorded(game, start, flat, file.hash) ? flat : undefined;
  } catch {
    // Ticks that ran when they were recorded now throw, so the game has changed.
    return undefined;
  }
}

function resume(game: Game, saved: SaveFile): Sim {
  const isOlder = saved.build.rules < game.rules;
  const file = isOlder && game.migrate ? migrated(saved, game.migrate) : saved;
  const start = startOf(game, file);
  const state = toRunState(file.state, tuningOf(game, file));
  const from = new RunSnapshot(state);
  const sim = new Simulation(game, { ...start, from, record: file.recording !== undefined });
  const past = playableRecording(game, file, start);
  if (past) {
    const recording = unflatten({ ...past, start: { ...past.start, loaded: state } });
    sim.restore(new RunSnapshot(state, undefined, recording));
  }
  return sim;
}

/**
 * Goes on from what `sim.save()` gave, still recording if that sim was. In the same build of the game
 * the run continues exactly. In a later one it takes the newest rules, new fields get their defaults,
 * and its replay starts from the save. A file that can't be read throws an error that names the cause.
 */
export function loadSim<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  bytes: Uint8Array,
): Sim<A, S, T> {
  const file = readSave(game.id, bytes);
  if (file.build.rules > game.rules || file.engine > ENGINE_VERSION) {
    throw new Error(`The save is from a newer version of ${game.id}: update the game to open it`);
  }
  try {
    return resume(game, file) as Sim<A, S, T>;
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`The save doesn't fit this version of ${game.id}: ${reason}`, { cause });
  }
}
