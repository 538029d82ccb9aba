import type { JoinRequest } from '../protocol/messages';

/** Requests with the same key are sent to the same room while it is open. One with none opens its own. */
export function meetingKeyOf({
  game,
  sequel,
  isQuick,
  plan = {},
}: JoinRequest): string | undefined {
  if (sequel !== undefined) return JSON.stringify([game, sequel]);
  return isQuick
    ? JSON.stringify([game, plan.players, plan.options, plan.data, plan.hasBots])
    : undefined;
}
