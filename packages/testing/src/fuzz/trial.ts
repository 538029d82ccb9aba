import {
  createSim,
  type Game,
  type Input,
  type Sim,
  type SimOptions,
  SystemError,
} from '@playhead/core';
import type { Team } from '../bots/bots';
import { type DetourKind, Detours } from '../determinism/detours';
import { type Difference, describeDifference } from '../determinism/difference';
import { type Scrutiny, Twin } from '../determinism/twin';
import { seconds } from '../stepping/stepping';
import { watchForNaN } from './nan-watch';

/** A game goes on behind its last screen, so a run does too. */
const TICKS_AFTER_THE_END = seconds(2);
/** Starting a watchdog can cost more than a tick, so a search plays this many under each. */
const WATCHED_TICKS = seconds(2);

const BETWEEN_SYSTEMS = 'the status, an invariant or the bot';

/** The kinds of fault that the fuzzer finds. */
export type FaultKind = 'throw' | 'nan' | 'invariant' | 'divergence';

/** Runs `work`, and throws if it has to stop it for taking too long. `work` itself never throws. */
export type Watchdog = (work: () => void) => void;

/** For each tick, every player's input. */
export type Inputs = readonly (readonly Input[])[];

interface Fault {
  readonly kind: FaultKind | 'hang';
  /** The same for two sightings of one bug. */
  readonly signature: string;
  readonly tick: number;
  readonly message: string;
  readonly error?: unknown;
  /** For a divergence, the moment of the tick at which it was seen. */
  readonly after?: string;
  /** For a divergence, the detour that it takes. */
  readonly cause?: DetourKind;
}

export interface FailedTrial {
  readonly fault: Fault;
  readonly inputs: Inputs;
  /** Absent where setup threw. */
  readonly sim: Sim | undefined;
}

export interface Plan {
  readonly team: Team;
  readonly ticks: number;
  /** Looks for hidden state too. */
  readonly scrutiny?: Scrutiny;
  /** What the twin does on its way. */
  readonly detours?: Detours;
  /** In place of `detours`: the twin takes only this kind, which is blamed for any divergence. */
  readonly suspect?: DetourKind;
  /** Looks for NaN on every tick, however large the world is. */
  readonly isThorough?: boolean;
  readonly watchdog?: Watchdog;
  /** Watches each tick on its own, and notes each system as it starts. Not with `scrutiny`. */
  readonly isTraced?: boolean;
  /** Hears of each part of a traced run as it starts. */
  readonly onTrace?: (place: string, tick: number, inputs: Inputs) => void;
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

function diverged(difference: Difference, cause: DetourKind | undefined): Fault {
  const { tick, after } = difference;
  const message = describeDifference(difference, cause);
  const signature = cause ? `divergence by ${cause}` : 'divergence';
  return { kind: 'divergence', signature, tick, message, after, cause };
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

export function replaying(inputs: Inputs): Plan {
  return { team: ({ tick }) => inputs[tick], ticks: inputs.length };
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

function hung(place: string, tick: number): Fault {
  const message = `The run hangs on tick ${tick}, in ${place}`;
  return { kind: 'hang', signature: `hang ${place}`, tick, message };
}

/** Plays one run, up to its first fault. */
export function runTrial(game: Game, start: SimOptions, plan: Plan): FailedTrial | undefined {
  const inputs: Input[][] = [];
  let sim: Sim | undefined;
  let place = '';
  let fault: Fault | undefined;
  let isOver = false;

  function enter(next: string): void {
    place = next;
    plan.onTrace?.(place, sim?.tick ?? 0, inputs);
  }

  function* run(): Generator<void, Fault | undefined> {
    enter('setup');
    sim = createSim(game, { ...start, record: true });
    enter(BETWEEN_SYSTEMS);
    if (plan.isTraced) {
      sim.probe = (system, phase, runSystem) => {
        enter(system.name ? `system ${system.name}` : `an unnamed system in ${phase}`);
        runSystem();
        enter(BETWEEN_SYSTEMS);
      };
    }
    yield;
    const { scrutiny, suspect } = plan;
    const detours = suspect ? new Detours(sim.seed, [suspect]) : plan.detours;
    return yield* play(sim, scrutiny && new Twin(sim, start, scrutiny, detours), plan, inputs);
  }

  const steps = run();
  function advance(): void {
    try {
      for (let left = plan.isTraced ? 1 : WATCHED_TICKS; left > 0 && !isOver; left--) {
        const step = steps.next();
        if (step.done) [isOver, fault] = [true, step.value];
      }
    } catch (error) {
      [isOver, fault] = [true, thrown(error, sim?.tick ?? 0)];
    }
  }

  const { watchdog = (work) => work() } = plan;
  try {
    while (!isOver) watchdog(advance);
  } catch {
    fault = hung(place, sim?.tick ?? 0);
  }
  return fault && { fault, inputs, sim };
}

/** Yields after each tick. */
function* play(
  sim: Sim,
  twin: Twin | undefined,
  plan: Plan,
  inputs: Input[][],
): Generator<void, Fault | undefined> {
  const check = checkerOf(sim);
  for (let end = plan.ticks; sim.tick < end; ) {
    const input = plan.team(sim).map((own) => copyOf(own));
    inputs.push(input);
    const difference = twin?.step(input);
    if (difference) return diverged(difference, plan.suspect);
    if (!twin) sim.step(input);
    const fault = check(plan.isThorough || sim.tick === end);
    if (fault) return fault;
    if (sim.status().phase !== 'playing') end = Math.min(end, sim.tick + TICKS_AFTER_THE_END);
    yield;
  }
  const difference = twin?.catchUp();
  return difference && diverged(difference, plan.suspect);
}
