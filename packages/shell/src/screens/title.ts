import type { MenuEntry, Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { chooseFile } from '../dom/files';
import { menuElements } from '../menus/items';
import { readReplayFile } from '../replays/replay-file';
import { nextToWin } from '../storage/progress';
import { howToPlayEntry, levelSelectEntry, listOf } from './entries';
import { masthead } from './masthead';
import { optionsEntry } from './options';

/** A game with levels and no level select offers the first that has not been won. */
function nextLevelEntry({ game, options, words, progress, play }: Shell): MenuEntry | undefined {
  if (!options.levels || options.levels.select) return undefined;
  const level = nextToWin(progress(), game.options.level);
  if (level === game.options.level.initial) return undefined;
  const label = words('continueAtLevel', { level });
  return { id: 'next-level', label, onSelect: () => play({ level }) };
}

export function titlePage(shell: Shell): Page {
  const { words } = shell;
  const openReplay = (file: File): unknown => readReplayFile(file).then(shell.watch, shell.note);
  const items = listOf<MenuEntry>(
    { id: 'play', label: words('play'), onSelect: () => shell.play() },
    nextLevelEntry(shell),
    levelSelectEntry(shell),
    optionsEntry(shell),
    { id: 'quit', label: words('quit'), onSelect: shell.quit },
    howToPlayEntry(shell),
    {
      id: 'open-replay',
      label: words('replay.open'),
      icon: 'open',
      onSelect: () => chooseFile(openReplay, '.json,application/json'),
    },
  );
  const { main, lesser } = menuElements(shell.menu('title', items), words);
  const best = element('p', 'best', [
    element('span', 'label', [`${words('bestScore')} `]),
    element('b', '', [words.text(shell.highScores()[0]?.score ?? 0)]),
  ]);
  return {
    name: 'title',
    title: words('mainMenu'),
    layout: [
      masthead(shell, shell.options.tagline),
      element('div', 'choices', [main, best, lesser]),
    ],
  };
}
