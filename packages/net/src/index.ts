export { createBoardClient } from './boards/board-client';
export { BoardError, type BoardErrorCode } from './boards/board-error';
export type {
  BoardClient,
  BoardClientOptions,
  BoardEntry,
  BoardQuery,
  PostedRun,
  Standing,
} from './boards/boards';
export { checkBoardName, MAX_BOARD_NAME } from './boards/name';
export { joinMatch } from './match/join-match';
export type { Match, MatchListener, MatchOptions, MatchSeat } from './match/match';
export type { Desync, JoinRequest, RoomPlan, Seat } from './protocol/messages';
export { MatchError, type MatchErrorCode } from './protocol/refusal';
export { checkRequest } from './room/checks';
export { meetingKeyOf } from './room/meeting';
export { Room, type RoomHost } from './room/room';
export type { Guest } from './room/seats';
export {
  createTestNetwork,
  type LineOptions,
  type TestLine,
  type TestNetwork,
} from './transports/test-network';
export type { Connection, Transport, TransportListener } from './transports/transport';
