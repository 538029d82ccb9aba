import { element, formatted } from '../dom/element';
import { button, smallButton } from '../dom/widgets';
import type { MountOptions } from '../mount/options';
import { chooseReplay } from '../replays/sources';
import type { Session } from '../session/session';
import { nextToWin } from '../storage/progress';
import { bestOf } from '../storage/scores';
import { levelSelectPage } from './level-select';
import { optionsPage } from './options';
import { type Page, pageElement } from './page';

export function masthead({ title, logo }: MountOptions, line: string | undefined): HTMLElement {
  const name = logo
    ? element('img', 'logo', [], { src: logo, alt: title, draggable: 'false' })
    : title;
  return element('div', 'masthead', [
    element('h1', 'name', [name]),
    line && element('p', 'tagline', [line]),
  ]);
}

export function titlePage(session: Session): Page {
  const { game, options, menus, saved, flags } = session.kit;
  const best = bestOf(saved.scores.read());
  const range = options.levels && game.options.level;
  const reached = range && nextToWin(saved.progress.read(), range);
  const hasSelect = Boolean(range && options.levels?.select);
  const canContinue = range && !hasSelect && reached !== range.initial;
  return {
    element: pageElement('title', 'Main menu', [
      masthead(options, options.tagline),
      element('div', 'choices', [
        element('div', 'menu', [
          button('Play', () => session.play(flags.level ?? (hasSelect ? reached : undefined))),
          canContinue && button(`Continue: Level ${reached}`, () => session.play(reached)),
          hasSelect && button('Level Select', () => menus.open(levelSelectPage(session))),
          button('Options', () => menus.open(optionsPage(session.kit))),
          button('Quit', () => session.quit()),
        ]),
        element('p', 'best', [
          element('span', 'label', ['Best score ']),
          element('b', '', [formatted(best ?? 0)]),
        ]),
        element('div', 'extras', [smallButton('Open Replay', 'open', () => chooseReplay(session))]),
      ]),
    ]),
  };
}
