import { MatchError, type MatchErrorCode } from '@playhead/net';
import type { ErrorRequestHandler } from 'express';
import type { Log } from '../options';

const STATUSES: Partial<Record<MatchErrorCode, number>> = {
  unknownRoom: 404,
  version: 409,
  full: 409,
  busy: 503,
};

/** What Express's own parts throw. */
interface HttpError extends Error {
  readonly status?: number;
  readonly limit?: number;
}

/** Answers every failure with JSON that says what it was. Only a refusal's own words are sent. */
export function answerErrors(log: Log): ErrorRequestHandler {
  return (error: HttpError, { path }, response, _next) => {
    const { status = 500, limit, message } = error;
    if (error instanceof MatchError) {
      response.status(STATUSES[error.code] ?? 400).json({ code: error.code, error: message });
    } else if (status < 500) {
      const said = status === 413 ? `The request is past the limit of ${limit} bytes` : message;
      response.status(status).json({ code: 'invalid', error: said });
    } else {
      log('error', { path, error: error.stack });
      response.status(500).json({ error: 'The server has failed: its log says why' });
    }
  };
}
