import cors from 'cors';
import express, { type Express, type Router } from 'express';
import type { Log, ServerOptions } from '../options';
import { answerErrors } from './errors';

/** A client that is no browser names no origin, and could name any. */
export function allowsOrigin(
  { origins }: ServerOptions,
  origin: string | null | undefined,
): boolean {
  return !origin || !origins || origins.some((allowed) => new URL(allowed).origin === origin);
}

/** All that is served over HTTP. */
export function createApp(options: ServerOptions, routes: readonly Router[], log: Log): Express {
  return express()
    .disable('x-powered-by')
    .set('trust proxy', options.proxies ?? 0)
    .use((request, response, next) => {
      // Names and replays are strangers' text, which no browser may take for a page.
      response.set('x-content-type-options', 'nosniff');
      if (allowsOrigin(options, request.headers.origin)) next();
      else response.status(403).json({ code: 'invalid', error: 'This origin is not allowed' });
    })
    .use(cors({ maxAge: 86_400, exposedHeaders: 'retry-after' }), ...routes)
    .use((_request, response) => response.status(404).json({ error: 'There is no such route' }))
    .use(answerErrors(log));
}
