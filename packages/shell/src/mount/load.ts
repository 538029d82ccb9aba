import type { Game } from '@playhead/core';
import type { MountOptions } from '../api/options';
import type { Speech } from '../languages/speech';
import { loadingPage } from '../screens/notices';
import { Preferences } from '../storage/preferences';
import { openSavedData } from '../storage/saved-data';
import type { Services } from './context';
import { openDevices } from './devices';
import { readFlags } from './flags';
import type { Layout } from './layout';

/** Opens storage and the devices, behind the loading screen. */
export async function loadServices(
  game: Game,
  options: MountOptions,
  layout: Layout,
  speech: Speech,
): Promise<Services> {
  const { pages, notes, signal } = layout;
  if (options.levels && !game.options.level) {
    throw new Error('"levels" needs a game with an option called "level"');
  }
  const saved = openSavedData({
    gameId: game.id,
    open: () => localStorage,
    warn: (fault, name) => notes.show(speech.words(fault, { name })),
  });
  const preferences = new Preferences(saved, speech, options.settings ?? [], signal);
  const loading = loadingPage({ options, words: speech.words });
  pages.show(() => loading);
  const flags = readFlags(location.search, game.options.level, speech.words);
  const devices = await openDevices(options, layout, flags, preferences, loading.report);
  signal.throwIfAborted();
  for (const note of flags.notes) notes.show(note);
  return { ...layout, ...devices, game, options, flags, saved, speech, preferences };
}
