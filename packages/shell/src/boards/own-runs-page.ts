import type { Page } from '../api/page';
import { element } from '../dom/element';
import { ask } from '../saves/ask';
import { describeBoard } from './board-choice';
import { entryRows, row } from './entry-list';
import type { Posting } from './outbox';
import type { OwnEntry, Poster } from './poster';

/** All that this device has posted or has yet to send, however far down its board, so that any can be removed. */
export function ownRunsPage(poster: Poster, reopen: () => void): Page {
  const { shell, words, outbox } = poster;

  function waitingRow(posting: Posting): HTMLElement {
    const { key, name, score } = posting.run;
    const texts = { place: '', name, remark: words('boards.waiting'), score: words.text(score) };
    return row(`waiting-${key}`, texts, async () => {
      const about = `${name} · ${texts.score} · ${texts.remark}`;
      if (!(await ask(shell, words('boards.askRemove'), about, words('boards.discard')))) return;
      await outbox.discard(posting);
      poster.redraw();
    });
  }

  const remarkOf = (entry: OwnEntry): string => describeBoard(poster, entry).join(' · ');
  const entries = poster.own.read().map((entry) => ({ ...entry, remark: remarkOf(entry) }));
  const rows = [...outbox.waiting.map(waitingRow), ...entryRows(poster, entries, reopen)];
  return { name: 'own-runs', title: words('boards.own'), body: [element('div', 'rows', rows)] };
}
