import { TICKS_PER_SECOND } from '@playhead/core';
import type { Desync } from '../protocol/messages';

/** How far behind the run a hash is still compared. */
const KEPT_TICKS = 30 * TICKS_PER_SECOND;

type Parts = Readonly<Record<string, string>>;

/** Compares the players' hashes of one run, and names the first difference. */
export class HashCheck {
  desync: Desync | undefined;
  /** By tick, and then by player. */
  readonly #hashes = new Map<number, Map<number, string>>();
  readonly #parts = new Map<number, Parts>();
  #differsAt: number | undefined;

  /** Says whether this is the first to differ. `end` is the last sealed tick. */
  addHash(player: number, tick: number, hash: string, end: number): boolean {
    if (tick % TICKS_PER_SECOND !== 0 || tick > end || tick < end - KEPT_TICKS) return false;
    for (const old of this.#hashes.keys()) if (old < end - KEPT_TICKS) this.#hashes.delete(old);
    const hashes = this.#hashes.get(tick) ?? new Map<number, string>();
    this.#hashes.set(tick, hashes.set(player, hash));
    const isWaiting = this.#differsAt !== undefined && this.#hashes.has(this.#differsAt);
    if (this.desync || isWaiting || new Set(hashes.values()).size === 1) return false;
    this.#differsAt = tick;
    this.#parts.clear();
    return true;
  }

  /** Takes a player's hash of each part at the tick that differs. It names more as more players answer. */
  addParts(player: number, tick: number, parts: Parts): Desync | undefined {
    const hashes = this.#hashes.get(tick);
    if (tick !== this.#differsAt || !hashes?.has(player) || this.#parts.has(player))
      return undefined;
    this.#parts.set(player, parts);
    const answered = [...this.#parts.keys()];
    if (answered.every((other) => hashes.get(other) === hashes.get(player))) return undefined;

    const all = [...hashes.values()];
    const isOfMajority = (hash: string): boolean =>
      2 * all.filter((other) => other === hash).length > all.length;
    const lists = [...this.#parts.values()];
    const names = new Set(lists.flatMap((list) => Object.keys(list)));
    this.desync = {
      tick,
      players: [...hashes].flatMap(([number, hash]) => (isOfMajority(hash) ? [] : [number])).sort(),
      parts: [...names].filter((name) => lists.some((list) => list[name] !== parts[name])).sort(),
    };
    return this.desync;
  }
}
