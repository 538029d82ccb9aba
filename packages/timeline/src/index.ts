export { type Difference, findDifference } from './compare/difference';
export { type Moment, momentsOf } from './compare/moment';
export { createTimeline } from './timeline/create-timeline';
export type { Timeline, TimelineOptions } from './timeline/timeline';

// For a match, the inspector and the command.

/** @internal */
export { momentOf } from './compare/moment';
/** @internal */
export { readTrace, withTrace } from './compare/trace';
