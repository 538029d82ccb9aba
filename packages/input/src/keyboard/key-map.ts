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
    return defaults ? (this.chosen.get(id) ?? defaults) : [];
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

  rebind(id: string, codes: readonly string[]): void {
    if (!this.slots.some((slot) => slot.id === id)) {
      const known = this.slots.map((slot) => slot.id).join(', ');
      throw new Error(`There is no key slot "${id}". The slots are: ${known}`);
    }
    if (!isCodeList(codes)) throw new Error(`The keys of "${id}" must be a list of key codes`);
    const before = this.of(id);
    const taken = codes.filter((code) => !before.includes(code));
    const freed = before.filter((code) => !codes.includes(code));
    for (const other of this.slots) {
      const kept = this.of(other.id).filter((code) => !taken.includes(code));
      if (kept.length === this.of(other.id).length) continue;
      this.chosen.set(other.id, kept.length > 0 ? kept : freed.splice(0, 1));
    }
    this.chosen.set(id, [...new Set(codes)]);
  }

  reset(): void {
    this.chosen.clear();
  }
}
