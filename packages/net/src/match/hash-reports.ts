import { TICKS_PER_SECOND } from '@playhead/core';
import { MAX_PART_NAME, MAX_PARTS } from '../protocol/limits';
import { KIND, type ToServer } from '../protocol/messages';
import type { SealedRun } from './sealed-run';

/** For how many seconds the hashes of the parts are kept, in case the server asks. */
const KEPT_SECONDS = 10;

/** Tells the server how the sealed run stands each second, and in detail when it asks. */
export class HashReports {
  readonly #parts = new Map<number, Readonly<Record<string, string>>>();
  /** The tick that the server has asked about, which a slow client may not have reached. */
  #asked: number | undefined;

  constructor(
    private readonly sealed: SealedRun,
    private readonly send: (message: ToServer) => void,
  ) {}

  afterTick(): void {
    const { sim, backlog } = this.sealed;
    const { tick } = sim;
    // Ticks that are long past would only flood the server.
    if (tick % TICKS_PER_SECOND !== 0 || backlog > KEPT_SECONDS * TICKS_PER_SECOND) return;
    this.#parts.delete(tick - KEPT_SECONDS * TICKS_PER_SECOND);
    this.#parts.set(tick, sim.world.inspect.hashes());
    this.send([KIND.hash, tick, sim.hash()]);
    if (this.#asked === tick) this.answer(tick);
  }

  answer(tick: number): void {
    this.#asked = tick;
    const parts = this.#parts.get(tick);
    if (!parts) return;
    const entries = Object.entries(parts).slice(0, MAX_PARTS);
    const named = entries.map(([name, hash]) => [name.slice(0, MAX_PART_NAME), hash]);
    this.send([KIND.parts, tick, Object.fromEntries(named)]);
  }
}
