import { element } from '../dom/element';
import { button, smallButton } from '../dom/widgets';
import type { Session } from '../session/session';
import { optionsPage } from './options';
import { heading, type Page, pageElement } from './page';

export function pausePage(session: Session): Page {
  const resume = (): void => session.resume();
  return {
    onBack: resume,
    element: pageElement('pause', 'Paused', [
      heading('Paused'),
      element('div', 'menu', [
        button('Resume', resume),
        button('Restart', () => session.play(session.level)),
        button('Main Menu', () => session.showTitle()),
      ]),
      smallButton('Options', 'sliders', () => session.kit.menus.open(optionsPage(session.kit))),
    ]),
  };
}
