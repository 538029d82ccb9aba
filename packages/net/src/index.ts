export { joinMatch } from './match/join-match';
export type { Match, MatchListener, MatchOptions, MatchSeat } from './match/match';
export type { Desync } from './protocol/messages';
export { MatchError, type MatchErrorCode } from './protocol/refusal';
export {
  createTestNetwork,
  type LineOptions,
  type TestLine,
  type TestNetwork,
} from './transports/test-network';
export type { Transport } from './transports/transport';

// For the server and the shell.

/** @internal */
export { createBoardClient } from './boards/board-client';
/** @internal */
export { BoardError, type BoardErrorCode } from './boards/board-error';
/** @internal */
export type {
  BoardClient,
  BoardClientOptions,
  BoardEntry,
  BoardQuery,
  PostedRun,
  Standing,
} from './boards/boards';
/** @internal */
export { checkBoardName, MAX_BOARD_NAME } from './boards/name';
/** @internal */
export type { JoinRequest } from './protocol/messages';
/** @internal */
export { checkRequest } from './room/checks';
/** @internal */
export { meetingKeyOf } from './room/meeting';
/** @internal */
export { Room, type RoomHost } from './room/room';
/** @internal */
export type { Guest } from './room/seats';
