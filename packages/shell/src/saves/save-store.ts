import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { SavedRun } from '../api/runs';

const text = v.union([v.string(), v.objectWithRest({ en: v.string() }, v.string())]);

const schema = v.object({
  format: v.literal(1),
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

/**
 * A game's saves in IndexedDB, by slot, with a copy in memory for menus to read at once. Each write
 * is one transaction, so one that fails or is cut off leaves the slot as it was.
 */
export class SaveStore {
  private saves = new Map<string, Save>();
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

  /** Reads what is stored, which another tab may have changed. Where that fails, memory serves. */
  async refresh(): Promise<void> {
    const { writes } = this;
    try {
      const stored = await entries<string, unknown>(this.use);
      // What was read is already out of date.
      if (writes !== this.writes) return;
      this.saves = new Map(
        stored.filter((entry): entry is [string, Save] => v.is(schema, entry[1])),
      );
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
        if (save) store.put(save, slot);
        else store.delete(slot);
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
}
