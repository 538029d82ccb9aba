import type { Actions, Game, Status } from '@playhead/core';
import type { MountOptions } from '../api/options';
import type { GameControl, Shell } from '../api/shell';
import { Speech } from '../languages/speech';
import { failedStartPage } from '../screens/notices';
import { HotMount } from './hot-reload';
import { createLayout } from './layout';
import { loadServices } from './load';
import { start } from './start';

/** A game on a page. */
export interface Mounted {
  /** Resolves when loading is over. It never rejects: a failure is shown on screen and logged. */
  readonly ready: Promise<void>;
  /** Takes the game off the page, and frees everything that it holds. */
  unmount(): void;
}

/** A game on a page, and what the page can do to it. A call made during loading waits for its end. */
export interface MountedGame<A extends Actions = Actions> extends Mounted, GameControl<A> {}

/** Puts a game on the page, with its loop, screens, HUD, settings, high scores and replays. */
export function mount<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: MountOptions<NoInfer<A>, NoInfer<S>>,
): MountedGame<A> {
  // From here on, statuses and inputs only pass between the game and its own options.
  const general = options as unknown as MountOptions;
  const lifetime = new AbortController();
  const hot = new HotMount(game.id, lifetime);
  const speech = new Speech(options.languages);
  const layout = createLayout(general, speech, lifetime.signal);
  const early: ((shell: Shell) => void)[] = [];
  let loaded: Shell | undefined;

  function whenLoaded(call: (shell: Shell) => void): void {
    if (lifetime.signal.aborted) return;
    if (loaded) call(loaded);
    else early.push(call);
  }

  function onShell(shell: Shell): void {
    loaded = shell;
    for (const call of early.splice(0)) call(shell);
  }

  const ready = loadServices(game, general, layout, speech)
    .then((services) => start(services, hot, onShell))
    .catch((error: unknown) => {
      if (lifetime.signal.aborted) return;
      console.error(error);
      layout.root.dataset.screen = 'error';
      layout.pages.show(() => failedStartPage(speech, error));
    });
  return {
    ready,
    unmount: () => lifetime.abort(),
    pause: () => whenLoaded((shell) => shell.pause()),
    resume: () => whenLoaded((shell) => shell.resume()),
    mute: (isMuted) => whenLoaded((shell) => shell.mute(isMuted)),
    send: (input) => whenLoaded((shell) => shell.send(input)),
  };
}
