import {
  createRandom,
  loadSim,
  type Random,
  type Sim,
  SystemError,
  type TickInput,
} from '@playhead/core';

/** As far as a match predicts, in ticks. */
const DEEPEST_ROLLBACK = 20;
/** A save costs as much as many ticks, so after the first stretch only some have one. */
const SAVE_CHANCE = 0.2;

/** Something that a twin does on its way, and that should change nothing. */
export type DetourKind = 'rollbacks' | 'saves';

export interface Detour {
  readonly kind: DetourKind;
  /** How many ticks of its stretch come before it. */
  readonly at: number;
  /** Gives the sim that goes on. */
  take(sim: Sim): Sim;
}

function rollBack(sim: Sim, guesses: readonly TickInput[]): void {
  const snapshot = sim.snapshot();
  try {
    for (const guess of guesses) sim.step(guess);
  } catch (error) {
    // The run's replay wouldn't show this crash, so it is left for a run that really plays it.
    if (!(error instanceof SystemError)) throw error;
  }
  sim.restore(snapshot);
}

/** A game needn't be one that can be saved. */
function saveOf(sim: Sim): Uint8Array | undefined {
  try {
    return sim.save();
  } catch (error) {
    if (error instanceof Error && error.message.startsWith("The run can't be saved")) return;
    throw error;
  }
}

/** Draws one run's detours. Each kind comes at the same ticks with or without the other. */
export class Detours {
  readonly taken: Record<DetourKind, number> = { saves: 0, rollbacks: 0 };
  firstSave: Uint8Array | undefined;
  private readonly random: Random;
  private saveChance = 1;

  constructor(
    seed: number,
    private readonly kinds: readonly DetourKind[],
  ) {
    this.random = createRandom(seed, 'detours');
  }

  /** Those of the next stretch, which has these inputs. */
  draw(inputs: readonly TickInput[]): Detour[] {
    const { random, taken } = this;
    if (inputs.length === 0) return [];
    const anyTick = (): number => random.integer(0, inputs.length - 1);
    const length = random.integer(1, DEEPEST_ROLLBACK);
    const guesses = Array.from({ length }, () => inputs[anyTick()]);
    const rollback: Detour = {
      kind: 'rollbacks',
      at: anyTick(),
      take(sim): Sim {
        rollBack(sim, guesses);
        taken.rollbacks++;
        return sim;
      },
    };
    const save: Detour = {
      kind: 'saves',
      at: anyTick(),
      take: (sim) => {
        const bytes = saveOf(sim);
        if (!bytes) return sim;
        taken.saves++;
        this.firstSave ??= bytes;
        return loadSim(sim.game, bytes);
      },
    };
    const drawn = random.chance(this.saveChance) ? [rollback, save] : [rollback];
    this.saveChance = SAVE_CHANCE;
    return drawn.filter(({ kind }) => this.kinds.includes(kind));
  }
}
