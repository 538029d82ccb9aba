import { element, formatted } from '../dom/element';
import { icon } from '../dom/icon';
import { pressable, stars } from '../dom/widgets';
import type { Session } from '../session/session';
import { nextToWin } from '../storage/progress';
import { bestOf } from '../storage/scores';
import { type Page, subPage } from './page';

export function levelSelectPage(session: Session): Page {
  const { levels } = session.kit.options;
  const range = session.kit.game.options.level;
  const progress = session.kit.saved.progress.read();
  const scores = session.kit.saved.scores.read();
  const tiles = Array.from({ length: range.max - range.min + 1 }, (_, index) => {
    const level = range.min + index;
    const won = progress[level];
    const best = bestOf(scores, level);
    return pressable(
      'level',
      [
        element('b', '', [element('span', 'unseen', ['Level ']), String(level)]),
        element('small', '', [levels?.name?.(level)]),
        levels?.stars ? stars(won?.stars ?? 0) : won && icon('tick'),
        element('small', '', [best === undefined ? '–' : `Best ${formatted(best)}`]),
      ],
      () => session.play(level),
    );
  });
  return {
    ...subPage('levels', 'Level Select', [element('div', 'levels', tiles)], session.kit.menus.back),
    focus: tiles[nextToWin(progress, range) - range.min],
  };
}
