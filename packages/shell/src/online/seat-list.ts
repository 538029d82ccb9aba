import type { Match, MatchSeat } from '@playhead/net';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { inColorOf, nameOf, playerBadge } from '../players/players';
import { wordsOf } from './words';

/** In milliseconds: the round trips below which a connection has three bars, and two. */
const GOOD = 110;
const FAIR = 260;

/** From 3 down to 0. */
function barsOf({ isConnected, isAway, roundTrip }: MatchSeat): number {
  if (!isConnected || isAway) return 0;
  return 1 + Number(roundTrip < FAIR) + Number(roundTrip < GOOD);
}

/** Three bars in a player's colour, which say how their connection is. */
export function signalOf(shell: Shell, seat: MatchSeat, player: number): HTMLElement {
  const bars = barsOf(seat);
  const state = (['away', 'poor', 'fair', 'good'] as const)[bars];
  const label = `${nameOf(shell, player)}: ${wordsOf(shell)(`online.${state}`)}`;
  const drawn = [1, 2, 3].map((bar) =>
    element('i', '', [], { 'data-lit': bar <= bars ? '' : undefined }),
  );
  return inColorOf(player, element('span', 'signal', drawn, { role: 'img', 'aria-label': label }));
}

function rowOf(shell: Shell, match: Match, player: number): HTMLElement {
  const words = wordsOf(shell);
  const seat = match.seats[player];
  const name = nameOf(shell, player);
  const readiness = seat.isReady ? 'ready' : 'notReady';
  const state = seat.isConnected ? readiness : 'away';
  const parts = seat.isTaken
    ? [
        element('bdi', '', [player === match.player ? words('online.you', { name }) : name]),
        element('span', 'label', [words(`online.${state}`)]),
        signalOf(shell, seat, player),
      ]
    : [element('bdi', '', [words('online.freeSeat')])];
  const attributes = { 'data-state': seat.isTaken ? state : 'free' };
  return inColorOf(player, element('li', 'seat', [playerBadge(player), ...parts], attributes));
}

export function seatList(shell: Shell, match: Match): HTMLElement {
  return element(
    'ul',
    'seats',
    match.seats.map((_, player) => rowOf(shell, match, player)),
  );
}

/** Changes whenever anything that is drawn of a room does. */
export function lookOf(
  { roster, words }: Shell,
  { seats, watchers, connection, phase }: Match,
): string {
  const each = seats.map((seat) => [seat.isTaken, seat.isReady, barsOf(seat)]);
  return JSON.stringify([each, roster, words.code, watchers, connection, phase]);
}
