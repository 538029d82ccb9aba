import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { icon } from '../dom/icon';
import { pressable, stars, withId } from '../dom/widgets';
import { nextToWin } from '../storage/progress';

export function levelSelectPage(shell: Shell): Page {
  const { words } = shell;
  const { levels } = shell.options;
  const range = shell.game.options.level;
  // From a run, those who are playing stay together.
  const players = shell.screen === 'title' ? undefined : shell.sim.world.players;
  const progress = shell.progress();
  const tiles = Array.from({ length: range.max - range.min + 1 }, (_, index) => {
    const level = range.min + index;
    const won = progress[level];
    const score = shell.highScores(level)[0]?.score;
    const content = [
      element('b', '', [element('span', 'unseen', [`${words('level')} `]), String(level)]),
      element('small', '', [words.text(levels?.name?.(level) ?? '')]),
      levels?.stars ? stars(won?.stars ?? 0, words) : won && icon('tick'),
      element('small', '', [score === undefined ? '–' : words('bestOfLevel', { score })]),
    ];
    return withId(
      `level-${level}`,
      pressable('level', content, () => shell.play({ level, players })),
    );
  });
  return {
    name: 'levels',
    title: words('levelSelect'),
    body: [element('div', 'levels', tiles)],
    focus: `level-${nextToWin(progress, range)}`,
  };
}
