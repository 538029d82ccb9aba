import { readReplay } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { RunOptions } from '../api/runs';
import type { Shell } from '../api/shell';
import { explain } from '../languages/refusal';
import { isInPlay } from '../machine/machine';
import { saveOf } from '../session/save-of';
import { nextToWin } from '../storage/progress';
import { scoresOf } from '../storage/scores';
import type { MountContext } from './context';
import { pageSetting } from './layout';
import { playbackOf } from './playback';

/** The public face of a loaded game. `mute` belongs to whatever applies the settings. */
export function createShell(context: MountContext, mute: Shell['mute']): Shell {
  const { game, options, flags, saved, session, speech, preferences, pages, hooks } = context;
  /** The address's level is what Play starts, until it has been won. */
  let askedLevel = flags.level;

  function note(message: LocalText | Error): void {
    const { words } = speech;
    context.notes.show(message instanceof Error ? explain(message, words) : words.text(message));
  }

  /** The game's own code runs within these, and what it throws belongs on the error screen. */
  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      session.fail({ error, replay: undefined });
    }
  }

  /** Runs an action whose failure is the fault of a file, and so changes nothing. */
  function noted(action: () => void): void {
    try {
      action();
    } catch (error) {
      note(error as Error);
    }
  }

  function firstLevel(): number | undefined {
    const range = options.levels?.select && game.options.level;
    return askedLevel ?? (range ? nextToWin(saved.progress.read(), range) : undefined);
  }

  function play(start: RunOptions = { level: firstLevel() }): void {
    (start.saved ? noted : guarded)(() => session.play(start));
  }

  function restart(): void {
    const { options: values, data, players } = session.run.sim.start;
    // Where levels are not runs of their own, a new game starts from the first.
    const isNewGame = session.state.isOver && !options.levels;
    const level = isNewGame ? game.options.level?.initial : undefined;
    play({ options: values, data, players, level });
  }

  hooks.add({
    onEnd({ status }): void {
      if (status.phase === 'won' && shell.level === askedLevel) askedLevel = undefined;
    },
  });

  const shell: Shell = {
    game,
    options,
    controls: context.controls,
    element: context.outer,
    signal: context.signal,
    get screen(): Shell['screen'] {
      return session.state.screen;
    },
    get sim(): Shell['sim'] {
      return session.run.shown;
    },
    get start(): Shell['start'] {
      return session.run.sim.start;
    },
    get level(): Shell['level'] {
      return session.run.sim.options.level;
    },
    get outcome(): Shell['outcome'] {
      return session.outcome;
    },
    get playback(): Shell['playback'] {
      return playbackOf(session);
    },
    get crash(): Shell['crash'] {
      return session.state.screen === 'error' ? session.crash : undefined;
    },
    get words(): Shell['words'] {
      return speech.words;
    },
    get settings(): Shell['settings'] {
      return preferences.settings;
    },
    roster: [],
    ghost: undefined,
    play,
    restart,
    pause: () => session.pause(),
    resume: () => session.dispatch({ type: 'resume', isCounting: options.countIn ?? false }),
    showTitle: () => guarded(() => session.showTitle()),
    quit(): void {
      const gallery = pageSetting('gallery');
      if (shell.screen !== 'title') shell.showTitle();
      if (gallery) location.assign(gallery);
      else session.dispatch({ type: 'quit' });
    },
    watch: (text, name) =>
      noted(() => context.signal.aborted || session.watch(readReplay(game, text), name, text)),
    send(input): void {
      if (!isInPlay(session.state)) return;
      context.input.send(input);
      // A button of the page's own has just taken the focus, which would pause the game.
      const focused = document.activeElement;
      if (focused?.matches('button') && !pages.element.contains(focused)) {
        context.root.focus({ preventScroll: true });
      }
    },
    mute,
    saveRun: () => (session.state.driver === 'player' ? saveOf(session.run) : undefined),
    highScores: (level) => scoresOf(saved.scores.read(), level),
    progress: () => saved.progress.read(),
    store: saved.own,
    changeSettings: (changes) => preferences.change(changes),
    open(page): void {
      session.pause();
      pages.open(page);
    },
    back: pages.close,
    refresh: () => pages.refresh(),
    menu: (name, items) => hooks.menu(name, items),
    note,
    playSound: (name) => context.audio.playInterface(name),
    addStyles: context.addStyles,
  };
  return shell;
}
