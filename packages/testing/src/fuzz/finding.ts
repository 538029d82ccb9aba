import { type Game, type OptionValues, type Sim, SystemError } from '@playhead/core';
import { CLOSE } from '../determinism/twin';
import { explain } from './explain';
import { shrink } from './shrink';
import { type FailedTrial, type FaultKind, replaying, runTrial } from './trial';

/** A bug that the fuzzer found. */
export interface Finding {
  readonly kind: FaultKind;
  /** What went wrong, where, and on which tick of the replay. */
  readonly message: string;
  readonly seed: number;
  readonly options: OptionValues;
  readonly tick: number;
  /** A shrunk replay's text. There is none where setup threw, or the state can't be hashed. */
  readonly replay: string | undefined;
  /** What was thrown, if anything. */
  readonly error?: unknown;
}

function replayOf(sim: Sim | undefined): string | undefined {
  try {
    return sim?.replay();
  } catch {
    // The bug may be state that can't be hashed, which the finding already reports.
    return undefined;
  }
}

/** Shrinks a failed run, and names the system at fault. */
export function investigate(
  game: Game,
  start: Pick<Finding, 'seed' | 'options'>,
  first: FailedTrial,
): Finding {
  const scrutiny = first.fault.kind === 'divergence' ? { ...CLOSE, budget: 0 } : undefined;
  const shrunk = shrink(first, Object.keys(game.actions), (inputs) =>
    runTrial(game, start, { ...replaying(inputs), scrutiny }),
  );
  const { fault, sim } = explain(game, start, shrunk);
  const { kind, message, tick, error } = fault;
  const cause = error instanceof SystemError ? error.cause : error;
  return { ...start, kind, message, tick, replay: replayOf(sim), error: cause };
}
