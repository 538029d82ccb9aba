import {
  createSim,
  loadSim,
  type Sim,
  type SimOptions,
  type Snapshot,
  SystemError,
  type TickInput,
} from '@playhead/core';
import type { Detour, Detours } from './detours';
import { type Difference, firstDifference, MOMENTS, type Sample } from './difference';

/** In ticks. A prime, so that it doesn't fall in step with a game's timers. */
const STRETCH = 97;
/** What a hash costs besides its entities, in entities. */
const HASH_OVERHEAD = 10;

/** How closely two runs are compared. */
export interface Scrutiny {
  /** They are compared after each tick whose number is a multiple of this. */
  readonly every: number;
  /** And after each system, which is slow, until this many entities have been hashed that way. */
  readonly budget: number;
}

/** Enough to watch a small game throughout, and a large one for its first seconds. */
export const CLOSE: Scrutiny = { every: 1, budget: 100_000 };
export const TOTAL: Scrutiny = { every: 1, budget: Number.POSITIVE_INFINITY };
export const LIGHT: Scrutiny = { every: 8, budget: 0 };

interface Played {
  readonly input: TickInput;
  readonly isProbed: boolean;
  readonly samples: readonly Sample[];
}

function sampleOf(sim: Sim, after: string): Sample {
  return { after, parts: { ...sim.world.inspect.hashes(), status: JSON.stringify(sim.status()) } };
}

/** Gives the sim that goes on, and what the detour changed. */
function take(detour: Detour, sim: Sim): [Sim, Difference | undefined] {
  const { tick } = sim;
  const after = MOMENTS[detour.kind];
  const before = sampleOf(sim, after);
  try {
    const next = detour.take(sim);
    return [next, firstDifference(tick, [before], [sampleOf(next, after)])];
  } catch (error) {
    return [sim, { tick, after, parts: [`that one of them throws (${error})`] }];
  }
}

/**
 * A second run that repeats each stretch of the leader's, later and from a snapshot. Whatever the
 * leader keeps outside its world has moved on by then, or is missing. Given detours, it is also rolled
 * back, saved and loaded on its way.
 */
export class Twin {
  private follower: Sim | undefined;
  private from: Snapshot | undefined;
  private opening: Sample;
  private played: Played[] = [];
  private stretches = 0;
  private nextRenewal = 1;
  private budget: number;

  constructor(
    private readonly leader: Sim,
    private readonly start: SimOptions,
    private readonly scrutiny: Scrutiny,
    private readonly detours?: Detours,
  ) {
    this.opening = sampleOf(leader, MOMENTS.setup);
    this.budget = scrutiny.budget;
  }

  /** Steps the leader. The twin catches up at the end of a stretch. */
  step(input: TickInput): Difference | undefined {
    const isProbed = this.budget > 0;
    const samples = this.sampledStep(this.leader, input, isProbed);
    this.played.push({ input, isProbed, samples });
    if (isProbed) {
      this.budget -= samples.length * (this.leader.world.inspect.entities().length + HASH_OVERHEAD);
    }
    return this.played.length === STRETCH ? this.catchUp() : undefined;
  }

  catchUp(): Difference | undefined {
    // A new sim has seen nothing but the snapshot. Setup can be slow, so they come ever more rarely.
    const isDue = this.stretches++ === this.nextRenewal;
    if (isDue) this.nextRenewal *= 3;
    const follower = (!isDue && this.follower) || this.createFollower();
    if (this.from) follower.restore(this.from);
    const difference = this.repeat(follower);
    this.played = [];
    this.from = this.leader.snapshot();
    this.opening = sampleOf(this.leader, MOMENTS.restore);
    return difference;
  }

  /** Loading a save skips setup, and the restore that follows replaces all that it held. */
  private createFollower(): Sim {
    const { game } = this.leader;
    const save = this.detours?.firstSave;
    return save ? loadSim(game, save) : createSim(game, this.start);
  }

  private repeat(first: Sim): Difference | undefined {
    let follower = first;
    const detours = this.detours?.draw(this.played.map(({ input }) => input)) ?? [];
    let difference = firstDifference(follower.tick, [this.opening], [sampleOf(follower, '')]);
    try {
      for (const [index, { input, isProbed, samples }] of this.played.entries()) {
        for (const detour of detours) {
          if (detour.at === index && !difference) [follower, difference] = take(detour, follower);
        }
        if (difference) break;
        const theirs = this.sampledStep(follower, input, isProbed);
        difference = firstDifference(follower.tick, samples, theirs);
      }
    } catch (error) {
      if (!(error instanceof SystemError)) throw error;
      const parts = [`that one of them throws (${error.message})`];
      return { tick: error.tick, after: `after system ${error.system}`, parts };
    }
    this.follower = follower;
    return difference;
  }

  private sampledStep(sim: Sim, input: TickInput, isProbed: boolean): Sample[] {
    const samples: Sample[] = [];
    const sample = (after: string): unknown =>
      samples.push({ after, parts: sim.world.inspect.hashes() });
    if (isProbed) {
      sim.probe = (system, phase, run) => {
        if (samples.length === 0) sample(MOMENTS.start);
        run();
        sample(system.name ? `after system ${system.name}` : `after an unnamed system in ${phase}`);
      };
    }
    sim.step(input);
    sim.probe = undefined;
    if (isProbed || sim.tick % this.scrutiny.every === 0) samples.push(sampleOf(sim, MOMENTS.end));
    return samples;
  }
}
