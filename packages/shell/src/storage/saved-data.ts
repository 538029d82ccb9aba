import { type Progress, progressFormat } from './progress';
import { type Scores, scoresFormat } from './scores';
import { type Settings, settingsFormat } from './settings';
import { type Shelf, StoredValue } from './stored-value';

/** Everything that is kept for one game. */
export interface SavedData {
  readonly settings: StoredValue<Settings>;
  readonly scores: StoredValue<Scores>;
  readonly progress: StoredValue<Progress>;
}

/** Opens a game's data. However much goes wrong with storage, the player is told each thing once. */
export function openSavedData({ gameId, open, warn }: Shelf): SavedData {
  const said = new Set<string>();
  const shelf: Shelf = {
    gameId,
    open,
    warn(message): void {
      if (!said.has(message)) warn(message);
      said.add(message);
    },
  };
  return {
    settings: new StoredValue(shelf, settingsFormat),
    scores: new StoredValue(shelf, scoresFormat),
    progress: new StoredValue(shelf, progressFormat),
  };
}
