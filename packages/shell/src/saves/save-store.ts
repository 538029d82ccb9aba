import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { SavedRun } from '../api/runs';
import type { StorageFault } from '../storage/stored-value';

export const FORMAT = 1;

const text = v.union([v.string(), v.objectWithRest({ en: v.string() }, v.string())]);

const schema = v.object({
  format: v.literal(FORMAT),
  /** When it was saved, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  score: v.number(),
  level: v.optional(v.number()),
  label: v.optional(text),
  run: v.object({
    bytes: v.instance(Uint8Array),
    id: v.string(),
    tick: v.number(),
    isFair: v.boolean(),
    breakdown: v.array(
      v.object({ label: text, points: v.number(), count: v.optional(v.number()) }),
    ),
  }),
});

/** A saved run, with what a menu says of it. */
export type Save = Omit<v.InferOutput<typeof schema>, 'run'> & { readonly run: SavedRun };

const slotOf = (key: string): string => key.split(':')[0];

function faultOf(record: unknown): StorageFault {
  const { format = 0 } = (record ?? {}) as { format?: number };
  return format > FORMAT ? 'storage.newer' : 'storage.unreadable';
}

/**
 * A game's saves in IndexedDB, by slot, with a copy in memory for menus to read at once. Each write
 * is one transaction, so one that fails or is cut off leaves the slot as it was. A record that can't
 * be read, or is from a newer format, stays where it is, and its slot uses the next free key (`1:2`).
 */
export class SaveStore {
  private saves = new Map<string, Save>();
  /** What is wrong with each record that must be left alone, by key. */
  private faults = new Map<string, StorageFault>();
  private writes = 0;
  private readonly use: UseStore;

  constructor(gameId: string) {
    this.use = createStore(`playhead:${gameId}`, 'saves');
  }

  get(slot: string): Save | undefined {
    return this.saves.get(slot);
  }

  /** Every save, the latest first. */
  list(): Save[] {
    return [...this.saves.values()].sort((a, b) => b.at - a.at);
  }

  /** Why a slot that holds something has no save to offer, if any does. */
  get fault(): StorageFault | undefined {
    return [...this.faults].find(([key]) => !this.saves.has(slotOf(key)))?.[1];
  }

  /** Reads what is stored, which another tab may have changed. Where that fails, memory serves. */
  async refresh(): Promise<void> {
    const { writes } = this;
    try {
      const stored = await entries<string, unknown>(this.use);
      // What was read is already out of date.
      if (writes !== this.writes) return;
      this.faults = new Map();
      const readable: [string, Save][] = [];
      for (const [key, record] of stored) {
        if (v.is(schema, record)) readable.push([key, record]);
        else this.faults.set(key, faultOf(record));
      }
      const inUse = readable.filter(([key]) => key === this.keyOf(slotOf(key)));
      this.saves = new Map(inUse.map(([key, save]) => [slotOf(key), save]));
    } catch {
      // The player is told when a write fails.
    }
  }

  /** Fills a slot, or empties it. It says whether that was stored. */
  async write(slot: string, save: Save | undefined): Promise<boolean> {
    this.writes++;
    if (save) this.saves.set(slot, save);
    else this.saves.delete(slot);
    try {
      await this.use('readwrite', (store) => {
        if (save) store.put(save, this.keyOf(slot));
        else store.delete(this.keyOf(slot));
        // Otherwise the browser commits only after the page has heard back, which a closing tab never does.
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      });
      return true;
    } catch {
      await this.refresh();
      return false;
    }
  }

  private keyOf(slot: string): string {
    let key = slot;
    for (let spare = 2; this.faults.has(key); spare++) key = `${slot}:${spare}`;
    return key;
  }
}
