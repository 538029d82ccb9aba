import { createHash } from 'node:crypto';
import { ErrorCode, matchMaker } from '@colyseus/core';
import type { Game } from '@playhead/core';
import { checkRequest, type JoinRequest, MatchError, meetingKeyOf } from '@playhead/net';
import { json, Router } from 'express';
import { limitRate } from '../http/rate-limit';
import { ERROR_NUMBERS, type Ticket } from './match-room';

export const ROOM_TYPE = 'match';

/** A run to go on from, with its start data. */
const LARGEST_REQUEST = '10mb';
/** For each address, in a minute. At that rate, guessing a code among 500 rooms takes 35 years. */
const MOST_FAILURES = 30;
const MOST_REQUESTS = 1200;

function reserveSeat(request: JoinRequest): Promise<object> {
  if (request.room !== undefined) return matchMaker.joinById(request.room, { request });
  const meeting = meetingKeyOf(request);
  if (meeting === undefined) return matchMaker.create(ROOM_TYPE, { request });
  const ticket: Ticket = { request, key: createHash('sha256').update(meeting).digest('hex') };
  return matchMaker.joinOrCreate(ROOM_TYPE, ticket);
}

/** Puts one of Colyseus's failures in Playhead's terms, if it is a refusal. */
function explain(error: Error & { code?: number }): Error {
  const { code, message } = error;
  if (code === ERROR_NUMBERS.busy) return new MatchError('busy', message);
  if (code === ERROR_NUMBERS.invalid) return new MatchError('invalid', message);
  if (/is (locked|already full)/.test(message)) return new MatchError('full', 'The room is full');
  const isGone = code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /is not available/.test(message);
  return isGone ? new MatchError('unknownRoom', 'There is no room with that code') : error;
}

/** `POST /rooms` finds or opens a room, in any process, and reserves a place in it. */
export function roomsRoute(games: readonly Game[]): Router {
  return Router().post(
    '/rooms',
    limitRate({ limit: MOST_REQUESTS }),
    limitRate({ limit: MOST_FAILURES, skipSuccessfulRequests: true }),
    json({ limit: LARGEST_REQUEST }),
    async ({ body }, response) => {
      const { request } = checkRequest(games, body);
      if (matchMaker.state !== matchMaker.MatchMakerState.READY) {
        throw new MatchError('busy', 'The server is not ready');
      }
      response.json(await reserveSeat(request).catch((error) => Promise.reject(explain(error))));
    },
  );
}
