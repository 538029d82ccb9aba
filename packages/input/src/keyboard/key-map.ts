import { type Slot, slotLabel } from '../bindings/slots';
import type { Words } from '../languages/english';

/** The keys that a player chose, by slot id. Plain JSON. */
export type KeyOverrides = Readonly<Record<string, readonly string[]>>;

/** Something that keys can be bound to. */
export interface KeySlot {
  readonly id: string;
  readonly label: string;
  /** `KeyboardEvent.code` values. */
  readonly keys: string[];
}

/** What a rebinding did to another slot, so that the player can be told. */
export interface KeyChange {
  readonly id: string;
  /** The keys that were taken from it. */
  readonly lost: string[];
  /** The key that it got in exchange, if it had no other. */
  readonly given?: string;
}

function isCodeList(codes: unknown): codes is readonly string[] {
  return Array.isArray(codes) && codes.every((code) => typeof code === 'string' && code !== '');
}

/** The game's keys, under the player's changes. */
export class KeyMap {
  private readonly slots: readonly Slot[];
  private readonly chosen: Map<string, readonly string[]>;

  /** Stored overrides may be from another version of the game: those that don't fit lie unused. */
  constructor(slots: readonly Slot[], overrides: KeyOverrides = {}) {
    this.slots = slots.filter(({ keys }) => keys);
    this.chosen = new Map(Object.entries(overrides).filter(([, codes]) => isCodeList(codes)));
  }

  get overrides(): Record<string, string[]> {
    return Object.fromEntries([...this.chosen].map(([id, codes]) => [id, [...codes]]));
  }

  of(id: string): readonly string[] {
    const defaults = this.slots.find((slot) => slot.id === id)?.keys;
    if (!defaults) return [];
    // A later version of the game may give a new action a key that the player has put to use.
    return this.chosen.get(id) ?? defaults.filter((code) => !this.isMoved(code));
  }

  private isMoved(code: string): boolean {
    return this.slots.some(
      ({ id, keys }) => this.chosen.get(id)?.includes(code) && !keys?.includes(code),
    );
  }

  isBound(code: string): boolean {
    return this.slots.some(({ id }) => this.of(id).includes(code));
  }

  list(words: Words): KeySlot[] {
    return this.slots.map((slot) => ({
      id: slot.id,
      label: slotLabel(slot, words),
      keys: [...this.of(slot.id)],
    }));
  }

  rebind(id: string, codes: readonly string[]): KeyChange[] {
    if (!this.slots.some((slot) => slot.id === id)) {
      const known = this.slots.map((slot) => slot.id).join(', ');
      throw new Error(`There is no key slot "${id}". The slots are: ${known}`);
    }
    if (!isCodeList(codes)) throw new Error(`The keys of "${id}" must be a list of key codes`);
    const before = this.of(id);
    const taken = codes.filter((code) => !before.includes(code));
    const freed = before.filter((code) => !codes.includes(code));
    const changes: KeyChange[] = [];
    for (const other of this.slots) {
      const had = this.of(other.id);
      const lost = had.filter((code) => taken.includes(code));
      if (lost.length === 0) continue;
      const kept = had.filter((code) => !lost.includes(code));
      const given = kept.length > 0 || other.optional ? undefined : freed.shift();
      this.chosen.set(other.id, given ? [given] : kept);
      changes.push({ id: other.id, lost, given });
    }
    this.chosen.set(id, [...new Set(codes)]);
    return changes;
  }

  reset(): void {
    this.chosen.clear();
  }
}
