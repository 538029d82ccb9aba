import type { Actions, Game, Status } from '@playhead/core';
import { button } from '../dom/widgets';
import { runFrames } from '../loop/frames';
import { hearReplays } from '../replays/sources';
import { errorPage, loadingPage } from '../screens/notices';
import { hearInterruptions } from '../session/interruptions';
import { Preferences } from '../session/preferences';
import { Session } from '../session/session';
import { openSavedData } from '../storage/saved-data';
import { exposeDebugHandle } from './debug-handle';
import { openDevices } from './devices';
import { readFlags } from './flags';
import { createFrame, type Frame, pageSetting } from './frame';
import { HotMount } from './hot-reload';
import type { MountOptions } from './options';

/** A game on a page. */
export interface Mounted {
  /** Resolves when loading is over. It never rejects: a failure is shown on screen and logged. */
  readonly ready: Promise<void>;
  /** Takes the game off the page, and frees everything that it holds. */
  unmount(): void;
}

/** Puts a game on the page, with its loop, screens, HUD, settings, high scores and replays. */
export function mount<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: MountOptions<NoInfer<A>, NoInfer<S>>,
): Mounted {
  // From here on, statuses and inputs only pass between the game and its own options.
  const general = options as unknown as MountOptions;
  const lifetime = new AbortController();
  const hot = new HotMount(game.id, lifetime);
  const frame = createFrame(general, lifetime.signal);
  const ready = start(game, general, frame, hot).catch((error: unknown) => {
    if (frame.signal.aborted) return;
    console.error(error);
    frame.root.dataset.screen = 'error';
    const retry = button('Try Again', () => location.reload());
    frame.menus.show(errorPage('The game could not start', error, [retry]));
  });
  return { ready, unmount: () => lifetime.abort() };
}

async function start(
  game: Game,
  options: MountOptions,
  frame: Frame,
  hot: HotMount,
): Promise<void> {
  const { menus, notes, signal } = frame;
  const loading = loadingPage(options);
  menus.show(loading);
  if (options.levels && !game.options.level) {
    throw new Error('"levels" needs a game with an option called "level"');
  }
  const flags = readFlags(location.search, game.options.level);
  const saved = openSavedData({
    gameId: game.id,
    open: () => localStorage,
    warn: (message) => notes.show(message),
  });
  const preferences = new Preferences(saved.settings);
  const devices = await openDevices(options, frame, flags, preferences, loading.report);
  signal.throwIfAborted();
  for (const note of flags.notes) notes.show(note);

  const session = new Session({ ...frame, ...devices, game, options, flags, saved, preferences });
  const isOffline = pageSetting('offline') !== undefined;
  const isCarried = hot.carryInto(session);
  if (!isCarried) {
    if (flags.play || (isOffline && options.straightToPlay === 'offline')) session.resume();
    else session.showTitle();
  }
  hearInterruptions(session);
  if (flags.debug) exposeDebugHandle(session);
  runFrames((seconds) => session.frame(seconds), signal);
  await hearReplays(session, !isCarried);
}
