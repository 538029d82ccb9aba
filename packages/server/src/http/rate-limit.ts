import type { RequestHandler } from 'express';
import { type Options, rateLimit } from 'express-rate-limit';

/** Answers 429 to an address that has made more than `limit` requests in a minute. */
export function limitRate(options: Partial<Options> & { readonly limit: number }): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    // Its checks of the set-up print a stack for a header that any client can send.
    validate: false,
    message: { code: 'busy', error: `The limit is ${options.limit} such requests in a minute` },
    ...options,
  });
}
