export { createTimeline } from './timeline/create-timeline';
export type { Timeline, TimelineOptions } from './timeline/timeline';

// For a match, the inspector and the command.

/** @internal */
export { type Difference, findDifference } from './compare/difference';
/** @internal */
export { type Moment, momentOf, momentsOf } from './compare/moment';
/** @internal */
export { readTrace, withTrace } from './compare/trace';
