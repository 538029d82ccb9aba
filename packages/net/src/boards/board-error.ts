/** Why a board didn't do what it was asked. */
export type BoardErrorCode =
  /** The server didn't answer, or has failed. Try again later. */
  | 'unreachable'
  /** The server has too many runs to check, or has been asked too often. Try again later. */
  | 'busy'
  /** The name is empty, is too long, or has characters that can't be shown. */
  | 'name'
  /** The run was played by other rules than the server's. The page should be reloaded. */
  | 'version'
  /** Somebody has already posted this run. */
  | 'copy'
  /** The run is past the limit of 2 MB or of two hours. */
  | 'tooLarge'
  /** The run doesn't count for another reason, which the message gives. */
  | 'refused'
  /** There is no such game, board or entry. */
  | 'unknown'
  /** The entry was posted from another device. */
  | 'notYours'
  /** The request was malformed. */
  | 'invalid';

/** A refusal or a failure, with a code by which a page can explain it in the player's language. */
export class BoardError extends Error {
  override readonly name = 'BoardError';
  /** Whether the same request may succeed later. If not, it was refused for good. */
  readonly canRetry: boolean;
  /** How many seconds the server asked to be left alone for, if it said. */
  readonly retryAfter: number | undefined;

  constructor(
    readonly code: BoardErrorCode,
    message: string,
    options?: ErrorOptions & { readonly retryAfter?: number },
  ) {
    super(message, options);
    this.canRetry = code === 'unreachable' || code === 'busy';
    this.retryAfter = options?.retryAfter;
  }
}
