import {
  type Bot,
  createSim,
  type Game,
  type Input,
  type Sim,
  type SimOptions,
  SystemError,
} from '@playhead/core';
import { type Difference, describeDifference } from '../determinism/difference';
import { type Scrutiny, Twin } from '../determinism/twin';
import { seconds } from '../stepping/stepping';
import { watchForNaN } from './nan-watch';

/** A game goes on behind its last screen, so a run does too. */
const TICKS_AFTER_THE_END = seconds(2);

/** The kinds of fault that the fuzzer finds. */
export type FaultKind = 'throw' | 'nan' | 'invariant' | 'divergence';

interface Fault {
  readonly kind: FaultKind;
  /** The same for two sightings of one bug. */
  readonly signature: string;
  readonly tick: number;
  readonly message: string;
  readonly error?: unknown;
  /** For a divergence, the moment of the tick at which it was seen. */
  readonly after?: string;
}

export interface FailedTrial {
  readonly fault: Fault;
  readonly inputs: readonly Input[];
  /** Absent where setup threw. */
  readonly sim: Sim | undefined;
}

export interface Plan {
  readonly player: Bot;
  readonly ticks: number;
  /** Looks for hidden state too. */
  readonly scrutiny?: Scrutiny;
  /** Looks for NaN on every tick, however large the world is. */
  readonly isThorough?: boolean;
}

/** Ids, indices and values vary between sightings. */
function withoutNumbers(text: string): string {
  return text.replace(/-?\d[\d.]*/g, '#');
}

function thrown(error: unknown, tick: number): Fault {
  const reason = error instanceof Error ? error.message : String(error);
  const message =
    error instanceof SystemError
      ? reason
      : `A status, invariant or bot failed on tick ${tick}: ${reason}`;
  return { kind: 'throw', signature: withoutNumbers(message), tick, message, error };
}

function diverged(difference: Difference): Fault {
  const { tick, after } = difference;
  const message = describeDifference(difference);
  return { kind: 'divergence', signature: 'divergence', tick, message, after };
}

/** A bot may reuse its objects. */
function copyOf(input: Input = {}): Input {
  return Object.fromEntries(
    Object.entries(input).map(([name, value]) => [
      name,
      typeof value === 'object' ? { ...value } : value,
    ]),
  );
}

export function replaying(inputs: readonly Input[]): Plan {
  return { player: ({ tick }) => inputs[tick], ticks: inputs.length };
}

function checkerOf(sim: Sim): (isThorough: boolean) => Fault | undefined {
  const findNaN = watchForNaN(sim);
  const invariants = Object.entries(sim.game.invariants);
  return (isThorough) => {
    const { tick } = sim;
    const broken = invariants.find(([, holds]) => !holds(sim.world))?.[0];
    // A NaN fails every comparison, so it is the likelier cause of a broken invariant.
    const spot = findNaN(isThorough || broken !== undefined);
    if (spot) {
      const message = `${spot.field} of ${spot.owner} is NaN on tick ${tick}`;
      return { kind: 'nan', signature: `NaN ${withoutNumbers(spot.field)}`, tick, message };
    }
    if (broken === undefined) return undefined;
    const message = `The invariant "${broken}" is broken on tick ${tick}`;
    return { kind: 'invariant', signature: `invariant ${broken}`, tick, message };
  };
}

/** Plays one run, up to its first fault. */
export function runTrial(game: Game, start: SimOptions, plan: Plan): FailedTrial | undefined {
  const inputs: Input[] = [];
  let sim: Sim | undefined;
  let fault: Fault | undefined;
  try {
    sim = createSim(game, { ...start, record: true });
    fault = play(sim, plan.scrutiny && new Twin(sim, start, plan.scrutiny), plan, inputs);
  } catch (error) {
    fault = thrown(error, sim?.tick ?? 0);
  }
  return fault && { fault, inputs, sim };
}

function play(sim: Sim, twin: Twin | undefined, plan: Plan, inputs: Input[]): Fault | undefined {
  const check = checkerOf(sim);
  for (let end = plan.ticks; sim.tick < end; ) {
    const input = copyOf(plan.player(sim));
    inputs.push(input);
    const difference = twin?.step(input);
    if (difference) return diverged(difference);
    if (!twin) sim.step(input);
    const fault = check(plan.isThorough || sim.tick === end);
    if (fault) return fault;
    if (sim.status().phase !== 'playing') end = Math.min(end, sim.tick + TICKS_AFTER_THE_END);
  }
  const difference = twin?.catchUp();
  return difference && diverged(difference);
}
