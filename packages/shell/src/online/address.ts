import type { Match } from '@playhead/net';
import type { Shell } from '../api/shell';

function withRoom(address: string, room: string | undefined): URL {
  const url = new URL(address, location.href);
  if (room === undefined) url.searchParams.delete('room');
  else url.searchParams.set('room', room);
  return url;
}

/** The code in the page's `?room`. */
export function askedRoom(): string | undefined {
  return new URLSearchParams(location.search).get('room') || undefined;
}

/** Takes a code, or a whole link that has been pasted in its place. */
export function codeIn(text: string): string {
  return /[?&]room=(\w+)/.exec(text)?.[1] ?? text;
}

export function inviteLink({ options }: Shell, room: string): string {
  return withRoom(options.shareUrl ?? location.origin + location.pathname, room).href;
}

/** The history entry keeps the seat's token: it outlasts a reload, and never leaves its tab. */
export function keptToken(): string | undefined {
  return (history.state as { playheadToken?: string } | null)?.playheadToken;
}

/** Makes a reload return to a match's seat, or no longer. */
export function keepSeat(match: Match | undefined): void {
  if (match?.room === askedRoom() && match?.token === keptToken()) return;
  const state = { ...history.state, playheadToken: match?.token };
  history.replaceState(state, '', withRoom(location.href, match?.room));
}
