import type { Actions } from '../../kernel/input/action';
import { Hasher } from '../../kernel/state/hasher';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { NewerReplayError } from '../replay/newer-replay';
import { type Replay, readReplay } from '../replay/replay';
import { changedTuningOf, playBack } from '../replay/verify-replay';
import type { Game, ReadonlySim, Status } from '../sim/game';
import { checkStart, type RunStart } from '../sim/start';

const MOST_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

/** What {@link scoreRun} found: what a run earns, or why it earns nothing. */
export type RunScore =
  | {
      readonly counts: true;
      readonly score: number;
      readonly start: RunStart;
      /**
       * The same for two replays whose worlds are alike at each second and at the end, however
       * their files are written, and whatever they hold after that end.
       */
      readonly fingerprint: string;
    }
  | {
      readonly counts: false;
      /** `version` for other rules or another engine, and `tooLarge` for over two hours. */
      readonly code: 'version' | 'tooLarge' | 'refused';
      readonly error: string;
    };

type Refusal = Extract<RunScore, { counts: false }>;

function refusal(error: string, code: Refusal['code'] = 'refused'): Refusal {
  return { counts: false, code, error };
}

/** All that can be held against a run before it is played. */
function refusalOfFile(game: Game, replay: Replay): Refusal | undefined {
  const { start, ticks } = replay;
  if (start.from) return refusal('The run starts from a save');
  if (start.data !== undefined) return refusal('The run has start data, such as a custom level');
  const current = checkStart(game, {}).start;
  for (const part of ['rules', 'engine'] as const) {
    if (start[part] === current[part]) continue;
    const error = `The run was played by ${part} ${start[part]}, and the boards take ${part} ${current[part]}`;
    return refusal(error, 'version');
  }
  if (ticks > MOST_TICKS) return refusal('The run is past the limit of two hours', 'tooLarge');
  // A file with its last hash has all the others, or it could not have been read.
  if (replay.hashAt(ticks) === undefined) return refusal('The run lacks hashes to check it by');
  const [changed] = changedTuningOf(game, replay);
  return changed ? refusal(`The run has other tuning than the game's: ${changed}`) : undefined;
}

function refusalOfResult(game: Game, sim: ReadonlySim): Refusal | undefined {
  const status = sim.status();
  if (game.setsRecord?.(status, sim.world) === false) {
    return refusal('The game says that this run sets no record, as after a cheat');
  }
  if (game.boards !== false && game.boards?.needsWin && status.phase !== 'won') {
    return refusal('Only a run that is won counts in this game');
  }
  return Number.isFinite(status.score) ? undefined : refusal("The run's score is not a number");
}

function play(game: Game, replay: Replay): RunScore {
  const { start } = checkStart(game, replay.start);
  const states = new Hasher();
  // The seed is left out. Where it changes nothing, a copy could otherwise just name another.
  states.text(JSON.stringify([start.options, start.players, start.rules]));
  let result: RunScore | undefined;
  const { ok, divergedAt } = playBack(game, replay, (sim) => {
    if (result || !(sim.hasEnded || sim.tick % TICKS_PER_SECOND === 0)) return;
    // Unlike `sim.hash()`, these leave out the input, so a press that did nothing makes no new run.
    states.word(sim.tick);
    for (const digest of Object.values(sim.world.inspect.hashes())) states.text(digest);
    if (!sim.hasEnded) return;
    const score = sim.status().score + 0;
    const fingerprint = states.digest();
    result = refusalOfResult(game, sim) ?? { counts: true, score, start, fingerprint };
  });
  if (!ok) return refusal(`The run doesn't go as recorded: it differs by tick ${divergedAt}`);
  return result ?? refusal('The run has not ended');
}

/**
 * Plays a replay to find the score that it earns on a leaderboard. It counts only if it ends, and
 * holds at every checkpoint, with the game's own tuning, its current rules and engine, no start data
 * or save, and nothing against it in the game's `setsRecord`. A bad file is refused, and never throws.
 */
export function scoreRun<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  text: string,
): RunScore {
  try {
    const replay = readReplay(game, text);
    return refusalOfFile(game, replay) ?? play(game, replay);
  } catch (error) {
    const { message } = error as Error;
    return refusal(message, error instanceof NewerReplayError ? 'version' : 'refused');
  }
}
