import { element, formatted } from '../dom/element';
import { button, smallButton, stars } from '../dom/widgets';
import { saveReplay } from '../replays/replay-file';
import { shareReplay } from '../replays/share';
import { openReplay } from '../replays/sources';
import type { Outcome } from '../session/outcome';
import type { Session } from '../session/session';
import { heading, type Page, pageElement } from './page';

function figure(label: string, value: number): HTMLElement {
  return element('div', '', [
    element('dt', 'label', [label]),
    element('dd', '', [formatted(value)]),
  ]);
}

export function endingPage(session: Session, outcome: Outcome): Page {
  const { game, options } = session.kit;
  const { level } = session;
  const { status, ending, best, replay } = outcome;
  const isWon = status.phase === 'won';
  const title = ending.title ?? (isWon ? 'You Win!' : 'Game Over');
  const hasNext = isWon && options.levels && level !== undefined && level < game.options.level.max;
  const lines = [...(ending.lines ?? []), ...(outcome.counts ? [] : ['This run sets no record.'])];
  const summary = `${title}. Score ${status.score}${outcome.isNewBest ? ', a new best' : ''}`;
  return {
    isSudden: true,
    element: pageElement('ending', summary, [
      element('div', 'outcome', [
        heading(title),
        outcome.stars !== undefined && stars(outcome.stars),
        element('dl', 'tally', [figure('Score', status.score), figure('Best', best ?? 0)]),
        outcome.isNewBest && element('p', 'badge', ['New best!']),
        lines.length > 0 &&
          element(
            'div',
            'lines',
            lines.map((line) => element('p', '', [line])),
          ),
      ]),
      element('div', 'choices', [
        element('div', 'menu', [
          hasNext && button('Next Level', () => session.play(level + 1)),
          // Where levels are not runs of their own, a new game starts from the first.
          button('Restart', () => session.play(options.levels ? level : undefined)),
          button('Main Menu', () => session.showTitle()),
        ]),
        replay !== undefined &&
          element('div', 'extras', [
            smallButton('Save Replay', 'save', () => saveReplay(game.id, replay)),
            smallButton('Watch Replay', 'play', () => openReplay(session, replay)),
            // A link to a file on this disk is no use to anyone else.
            location.protocol !== 'file:' &&
              smallButton('Share Link', 'link', () => shareReplay(session.kit, replay)),
          ]),
      ]),
    ]),
  };
}
