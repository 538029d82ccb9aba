import type { Room, SeatReservation } from '@colyseus/sdk';
import { MatchError, type MatchErrorCode } from '../protocol/refusal';
import type { Connection, Transport, TransportListener } from './transport';

type Sdk = typeof import('@colyseus/sdk');

/** Every message is of one Colyseus type, and says what it is itself. */
const TYPE = 0;
/** The code with which a room turns away one who had reserved a place. */
const FULL = 4200;
/** In milliseconds. */
const ANSWER_WITHIN = 20_000;
const GOODBYE_WITHIN = 1000;

async function loadSdk(): Promise<Sdk> {
  try {
    return await import('@colyseus/sdk');
  } catch (cause) {
    throw new Error('Online play needs a package: npm install @colyseus/sdk@0.18', { cause });
  }
}

async function reserveSeat(server: string, request: object): Promise<SeatReservation> {
  const response = await fetch(`${server}/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(ANSWER_WITHIN),
  });
  const answer = await response.json();
  if (response.ok) return answer as SeatReservation;
  const { code = 'unreachable', error } = answer as { code?: MatchErrorCode; error: string };
  throw new MatchError(code, error);
}

function connect(
  sdk: Sdk,
  server: string,
  request: object,
  listener: TransportListener,
): Connection {
  let room: Room | undefined;
  const unreachable = (cause: unknown): MatchError =>
    new MatchError('unreachable', `Can't reach the server at ${server}`, { cause });

  async function join(): Promise<void> {
    const reservation = await reserveSeat(server, request);
    room = await new sdk.Client(server).consumeSeatReservation(reservation);
    // A match returns to its seat in one way, after a break as after a reload.
    room.reconnection.enabled = false;
    room.onMessage(TYPE, (message) => listener.onMessage(message));
    room.onLeave((code) => listener.onClose(unreachable(code)));
  }
  const joined = join().catch((error) => {
    if (error instanceof MatchError) listener.onClose(error);
    else
      listener.onClose(
        error.code === FULL ? new MatchError('full', error.message) : unreachable(error),
      );
  });

  return {
    send: (message) => room?.send(TYPE, message),
    async close(isByChoice): Promise<void> {
      await joined;
      if (!room?.connection.isOpen) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const tooLate = new Promise((resolve) => {
        timer = setTimeout(resolve, GOODBYE_WITHIN);
      });
      await Promise.race([room.leave(isByChoice), tooLate]);
      clearTimeout(timer);
    },
  };
}

/** Reaches `playhead serve`. The Colyseus client is downloaded only now. */
export async function colyseusTransport(address: string): Promise<Transport> {
  const sdk = await loadSdk();
  const { href } = new URL(address.replace(/^ws/, 'http'));
  const server = href.replace(/\/$/, '');
  return {
    now: () => performance.now(),
    connect: (request, listener) => connect(sdk, server, request, listener),
  };
}
