import type { ReadonlySim, Status } from '@playhead/core';
import { createTranslator, type LocalText } from '@playhead/input';
import type { Extension, Hooks, MenuEdit } from '../api/options';
import type { MenuItem } from '../api/page';
import type { Outcome } from '../api/runs';
import type { Shell } from '../api/shell';
import { HudTag } from '../hud/hud-tag';
import { withEnglish } from '../languages/speech';
import { dailyStart, dateAt, dateOfRun, shortDate } from './days';
import { resultPage, resultStyles } from './result';
import { lastDaySchema, streakOn, withTry } from './streak';
import { dailyWords } from './words';

/** What `daily` takes. */
export interface DailyOptions<S extends Status = Status> {
  /** A few words about a finished run, such as how far it got. They follow its score in the result. */
  summary?(status: S): LocalText;
}

/** The player may change language before they share the result. */
function inEachLanguage({ options }: Shell, text: LocalText): Record<string, string> {
  return Object.fromEntries(
    withEnglish(options.languages).map(({ code, name }) => [
      code,
      createTranslator({}, { code, name, strings: {} }).text(text),
    ]),
  );
}

function hooksOf(shell: Shell, options: DailyOptions): Hooks {
  const store = shell.store({ name: 'playhead.daily', schema: lastDaySchema, initial: null });
  const tag = new HudTag(shell, 'daily');
  /** The player's latest run, and the day whose run it is. */
  let run: { sim: ReadonlySim; date: string | undefined } | undefined;
  let tagged: { by: Shell['words']; date: string; texts: [string, string] } | undefined;
  const dateOnScreen = (): string | undefined => (run?.sim === shell.sim ? run.date : undefined);
  const play = (): void => shell.play(dailyStart(shell, dateAt(Date.now())));
  shell.addStyles(resultStyles);

  function title(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const words = dailyWords(shell);
    const today = dateAt(Date.now());
    const last = store.read();
    const count = streakOn(last, today);
    const entry = {
      id: 'daily',
      label: words('daily.title'),
      detail:
        last?.date === today
          ? words('daily.today', { score: last.best.score })
          : count > 0
            ? words('daily.streak', { count })
            : shortDate(today, words.code),
      onSelect: () =>
        last?.date === dateAt(Date.now())
          ? shell.open(() => resultPage(shell, last, play))
          : play(),
    };
    return items.flatMap((item) => (item.id === 'play' ? [item, entry] : [item]));
  }

  /** Restart would pick a new seed. */
  function pause(items: readonly MenuItem[]): readonly MenuItem[] {
    if (!dateOnScreen()) return items;
    const entry = { id: 'restart', label: dailyWords(shell)('daily.again'), onSelect: play };
    return items.map((item) => (item.id === entry.id ? entry : item));
  }

  function ending(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const words = dailyWords(shell);
    const last = store.read();
    if (!last || last.date !== dateOnScreen()) return pause(items);
    const entry = {
      id: 'share-result',
      label: words('daily.share'),
      detail: words('daily.streak', { count: last.streak }),
      onSelect: () => shell.open(() => resultPage(shell, last)),
    };
    return pause(items).flatMap((item) =>
      item.id === 'next-level' ? [] : item.id === 'restart' ? [item, entry] : [item],
    );
  }

  function onEnd({ isFair, status }: Outcome): void {
    const date = dateOnScreen();
    if (!isFair || !date) return;
    const summary = options.summary && inEachLanguage(shell, options.summary(status));
    const result = { score: status.score, isWon: status.phase === 'won', summary };
    store.update((last) => withTry(last, date, result));
  }

  function onFrame(): void {
    const date = dateOnScreen();
    if (date && (tagged?.by !== shell.words || tagged.date !== date)) {
      const words = dailyWords(shell);
      tagged = { by: shell.words, date, texts: [words('daily.tag'), shortDate(date, words.code)] };
    }
    if (date && tagged) tag.show(...tagged.texts);
    else tag.hide();
  }

  return {
    menus: { title, pause, ending },
    onReady(): void {
      if (new URLSearchParams(location.search).has('daily')) play();
    },
    onPlay({ sim }): void {
      if (sim !== run?.sim) run = { sim, date: dateOfRun(shell, Date.now()) };
    },
    onEnd,
    onFrame,
  };
}

/**
 * Adds a run that is the same for everyone on each UTC day, with a streak, a result to share, and
 * `?daily` links. List it in `extensions`.
 */
export function daily<S extends Status>(options: DailyOptions<S> = {}): Extension {
  return (shell) => hooksOf(shell, options);
}
