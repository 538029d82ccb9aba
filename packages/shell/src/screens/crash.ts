import { button } from '../dom/widgets';
import { saveReplay } from '../replays/replay-file';
import type { Session } from '../session/session';
import type { Crash } from '../timeline/run';
import { errorPage } from './notices';
import type { Page } from './page';

export function crashPage(session: Session, { error, replay }: Crash): Page {
  return errorPage('The game has stopped', error, [
    replay !== undefined && button('Save Replay', () => saveReplay(session.kit.game.id, replay)),
    button('Restart', () => session.play(session.level)),
    button('Main Menu', () => session.showTitle()),
  ]);
}
