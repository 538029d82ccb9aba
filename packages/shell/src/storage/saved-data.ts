import type { Store, StoreOptions } from '../api/store';
import { ownFormat } from './own-format';
import { type Progress, progressFormat } from './progress';
import { type Scores, scoresFormat } from './scores';
import { type StoredSettings, settingsFormat, siteFormat } from './settings';
import { type StorageHost, StoredValue } from './stored-value';

/** Everything that is kept for one game in `localStorage`. */
export interface SavedData {
  readonly settings: StoredValue<StoredSettings>;
  readonly site: StoredValue<{ muted?: boolean }>;
  readonly scores: StoredValue<Scores>;
  readonly progress: StoredValue<Progress>;
  /** One name always gives the same store. */
  own<T>(options: StoreOptions<T>): Store<T>;
}

/** Opens a game's data. However much goes wrong with storage, the player is told each thing once. */
export function openSavedData({ gameId, open, warn }: StorageHost): SavedData {
  const said = new Set<string>();
  const stores = new Map<string, Store<unknown>>();
  const host: StorageHost = {
    gameId,
    open,
    warn(fault, name): void {
      if (!said.has(fault + name)) warn(fault, name);
      said.add(fault + name);
    },
  };
  return {
    settings: new StoredValue(host, settingsFormat),
    // No game can have an empty id.
    site: new StoredValue({ ...host, gameId: '' }, siteFormat),
    scores: new StoredValue(host, scoresFormat),
    progress: new StoredValue(host, progressFormat),
    own<T>(options: StoreOptions<T>): Store<T> {
      const store = stores.get(options.name) ?? new StoredValue<unknown>(host, ownFormat(options));
      stores.set(options.name, store);
      return store as Store<T>;
    },
  };
}
