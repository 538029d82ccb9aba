import { createSim, type Game, type SimOptions } from '@playhead/core';
import type { DetourKind } from '../determinism/detours';
import { MOMENTS } from '../determinism/difference';
import { TOTAL } from '../determinism/twin';
import { findNaN } from './nan-watch';
import { type FailedTrial, type Inputs, type Plan, replaying, runTrial } from './trial';

/** Says which system first leaves a NaN in the world, on the last tick of these inputs. */
function blameForNaN(game: Game, start: SimOptions, inputs: Inputs): string {
  const sim = createSim(game, start);
  if (findNaN(sim)) return ', from setup';
  let blame = '';
  for (const input of inputs.slice(0, -1)) sim.step(input);
  sim.probe = (system, phase, run) => {
    run();
    const field = blame ? undefined : findNaN(sim)?.field;
    if (field) blame = `: ${system.name || `a system in ${phase}`} wrote it to ${field} first`;
  };
  sim.step(inputs.at(-1));
  return blame;
}

/** Plays a run that diverged with no detours, and then with each kind, to see which it takes. */
export function findCause(
  game: Game,
  start: SimOptions,
  trial: FailedTrial,
  suspects: readonly DetourKind[],
  watch: Pick<Plan, 'scrutiny' | 'watchdog'>,
): FailedTrial {
  for (const suspect of [undefined, ...suspects]) {
    const again = runTrial(game, start, { ...replaying(trial.inputs), ...watch, suspect });
    if (again?.fault.kind === 'divergence') return again;
  }
  return trial;
}

/**
 * Plays a failed run again, watching more closely than a search can afford, to find its first tick
 * and its system. Hidden state may not do the same twice: then what is known already stands.
 */
export function explain(game: Game, start: SimOptions, trial: FailedTrial): FailedTrial {
  const { kind, after, cause } = trial.fault;
  if (kind !== 'nan' && after !== MOMENTS.end) return trial;
  const closer = kind === 'nan' ? { isThorough: true } : { scrutiny: TOTAL, suspect: cause };
  const again = runTrial(game, start, { ...replaying(trial.inputs), ...closer });
  if (again?.fault.kind !== kind) return trial;
  if (kind !== 'nan') return again;
  const message = again.fault.message + blameForNaN(game, start, again.inputs);
  return { ...again, fault: { ...again.fault, message } };
}
