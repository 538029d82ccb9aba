import type { ReadonlySim } from '@playhead/core';
import type { Extension, Hooks, MenuEdit, NextRun } from '../api/options';
import type { MenuEntry } from '../api/page';
import { ask } from './ask';
import type { Save } from './save-store';
import { Saver, type SavingOptions } from './saver';
import { savesPage } from './slot-pages';

const MOST_SLOTS = 20;
/** In milliseconds. A tab that is killed writes nothing, so this is the most play that it loses. */
const BETWEEN_AUTOSAVES = 5000;
/** A large world is saved less often, so that saving takes no more than this share of the time. */
const SHARE_OF_TIME = 0.002;
/** In milliseconds. A browser's storage can hang, and the game must load all the same. */
const LONGEST_WAIT = 2000;

function menusOf(saver: Saver): Hooks['menus'] {
  const { shell, store } = saver;
  const continueEntry = (save: Save | undefined): MenuEntry | undefined =>
    save && {
      id: 'continue',
      label: shell.words('continue'),
      detail: saver.describe(save),
      onSelect: () => saver.load(save.run),
    };
  const savesEntry = (): MenuEntry | false =>
    Boolean(saver.options.slots) && {
      id: 'saves',
      label: shell.words('saves.title'),
      onSelect: () => shell.open(() => savesPage(saver)),
    };
  return {
    title: (items) => [continueEntry(store.list()[0]), items[0], savesEntry(), ...items.slice(1)],
    pause: (items) => [items[0], savesEntry(), ...items.slice(1)],
    ending(items): ReturnType<MenuEdit> {
      const { status, runId } = shell.outcome ?? {};
      const last = store.list().find(({ run }) => run.id === runId);
      return [status?.phase === 'lost' && continueEntry(last), ...items];
    },
  };
}

function hooksOf(saver: Saver): Hooks {
  const { shell, options } = saver;
  let dueAt = 0;
  let change: { from: ReadonlySim; to: string | undefined } | undefined;

  function autosave(): void {
    const began = performance.now();
    saver.autosave('auto');
    dueAt = began + Math.max(BETWEEN_AUTOSAVES, (performance.now() - began) / SHARE_OF_TIME);
  }

  /** Another hook may still call the run off, so the old saves stay until it has started. */
  function agreeTo({ saved }: NextRun): true {
    change = { from: shell.sim, to: saved?.id };
    return true;
  }

  // A tab may be hidden when play has not stopped, as with the inspector open.
  const { signal } = shell;
  document.addEventListener(
    'visibilitychange',
    () => document.hidden && shell.screen === 'playing' && autosave(),
    { signal },
  );
  return {
    menus: menusOf(saver),
    beforeRun(next): boolean | Promise<boolean> {
      const { words } = shell;
      const risked = saver.atRisk(next.saved);
      if (!risked) return agreeTo(next);
      const answer = ask(
        shell,
        words('saves.askLeave'),
        saver.describe(risked),
        words('saves.leave'),
      );
      return answer.then((isYes) => isYes && agreeTo(next));
    },
    onPlay({ sim }): void {
      if (change && sim !== change.from) saver.clear((run) => run.id !== change?.to);
      change = undefined;
      dueAt = performance.now() + BETWEEN_AUTOSAVES;
    },
    onTick({ sim }): void {
      if (options.checkpoint?.(sim.world)) saver.autosave('checkpoint');
      if (performance.now() >= dueAt) autosave();
    },
    onStop: autosave,
    onEnd({ runId, status }): void {
      saver.clear((run, slot) => run.id === runId && (slot === 'auto' || status.phase === 'won'));
    },
  };
}

/** Saves the run as it is played, and offers Continue on the title. List it in `extensions`. */
export function saving(options: SavingOptions = {}): Extension {
  const { slots = 0 } = options;
  if (!Number.isInteger(slots) || slots < 0 || slots > MOST_SLOTS) {
    throw new Error(`"slots" must be from 0 to ${MOST_SLOTS}, not ${slots}`);
  }
  return async (shell) => {
    const saver = new Saver(shell, options);
    async function catchUp(): Promise<void> {
      const latest = (): number | undefined => saver.store.list()[0]?.at;
      const before = latest();
      await saver.refresh();
      if (latest() !== before && shell.screen === 'title') shell.refresh();
    }
    // Another tab may have saved meanwhile.
    window.addEventListener('focus', catchUp, { signal: shell.signal });
    await Promise.race([catchUp(), new Promise((done) => setTimeout(done, LONGEST_WAIT))]);
    return hooksOf(saver);
  };
}
