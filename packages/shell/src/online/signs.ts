import type { Match } from '@playhead/net';
import type { Shell } from '../api/shell';
import { element, fill } from '../dom/element';
import { lookOf, signalOf } from './seat-list';
import { type OnlineWords, wordsOf } from './words';

function noticeOf(match: Match, words: OnlineWords): string | false {
  const { connection, seats, phase, player } = match;
  if (connection === 'waiting' || connection === 'reconnecting')
    return words(`online.${connection}`);
  const count = seats.filter(({ isTaken }) => !isTaken).length;
  if (phase === 'lobby' && count > 0) return words('online.waitingFor', { count });
  return player === undefined && words('online.watching');
}

/** The quiet signs of each connection, in a corner of the HUD. */
export class Signs {
  readonly element = element('div', 'signs');
  private look = '';

  update(shell: Shell, match: Match | undefined): void {
    const look = match ? lookOf(shell, match) : '';
    if (look === this.look) return;
    this.look = look;
    const notice = match && noticeOf(match, wordsOf(shell));
    fill(this.element, [
      notice && element('span', '', [notice], { role: 'status' }),
      ...(match?.seats.map((seat, player) => signalOf(shell, seat, player)) ?? []),
    ]);
  }
}
