import * as v from 'valibot';
import { KIND, type ToClient } from '../protocol/messages';
import { MatchError } from '../protocol/refusal';

/** Frames are checked as they are played, since most of them come packed as text. */
function schemas(): Record<number, v.GenericSchema> {
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const time = v.pipe(v.number(), v.finite());
  const [text, flag, frames] = [v.string(), v.boolean(), v.array(v.unknown())];
  const message = (...items: v.GenericSchema[]): v.GenericSchema => v.tuple([count, ...items]);
  const room = v.pipe(
    v.object({
      code: text,
      seats: v.array(v.object({ isTaken: flag, isConnected: flag, isReady: flag, name: text })),
      watchers: count,
      zero: v.nullable(time),
      own: v.nullable(v.object({ player: count, token: text, sequel: text })),
    }),
    v.check(({ seats, own }) => !own || own.player < seats.length),
  );
  return {
    [KIND.frames]: message(frames),
    [KIND.pong]: message(time, time, v.array(time)),
    [KIND.room]: message(room),
    [KIND.run]: message(
      v.object({ round: count, start: v.object({ players: count }), hasBots: flag }),
      v.object({ from: count, seconds: v.array(text), rest: frames }),
    ),
    [KIND.differs]: message(count),
    [KIND.desync]: message(
      v.object({ tick: count, players: v.array(count), parts: v.array(text) }),
    ),
    [KIND.closed]: message(text, text),
  };
}

const SCHEMAS = /* @__PURE__ */ schemas();

export function damagedMessage(cause?: unknown): MatchError {
  return new MatchError('invalid', 'The server sent a damaged message', { cause });
}

/** Throws unless a message is whole. One of a kind that this client doesn't know is let through. */
export function checkMessage(given: unknown): asserts given is ToClient {
  const kind = Array.isArray(given) ? given[0] : undefined;
  if (typeof kind !== 'number' || !v.is(SCHEMAS[kind] ?? v.unknown(), given)) {
    throw damagedMessage();
  }
}
