// All that the commands need of the framework. It is linked with each game, against that game's
// core, so the rest of the command imports only types from here or from the packages.
export {
  createSim,
  MAX_REPLAY_BYTES,
  readReplay,
  resolveStart,
  SystemError,
  scoreRun,
  verifyReplay,
} from '@playhead/core';
export { createRandomBot, fuzz } from '@playhead/testing';
export {
  createTimeline,
  findDifference,
  momentsOf,
  readTrace,
  withTrace,
} from '@playhead/timeline';
