export { type Difference, findDifference } from './compare/difference';
export { type Moment, momentOf, momentsOf } from './compare/moment';
export { readTrace, withTrace } from './compare/trace';
export { createTimeline } from './timeline/create-timeline';
export type { Timeline, TimelineOptions } from './timeline/timeline';
