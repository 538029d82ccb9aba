/** Why a match can't be joined, or can't go on. */
export type MatchErrorCode =
  /** The server has other rules or tuning. The page should be reloaded. */
  | 'version'
  | 'unknownRoom'
  | 'full'
  /** The server has no room to spare, or has been asked too often. */
  | 'busy'
  | 'unreachable'
  /** The server has shut down, or has lost the room. */
  | 'stopped'
  | 'expired'
  /** The same player has joined from somewhere else, such as another tab. */
  | 'replaced'
  /** A request or a message broke the rules of the protocol. */
  | 'invalid'
  /** The game threw an error. */
  | 'crashed';

/** A refusal or a failure, with a code by which a page can explain it in the player's language. */
export class MatchError extends Error {
  override readonly name = 'MatchError';

  constructor(
    readonly code: MatchErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
