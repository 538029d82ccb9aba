export { createTimeline } from './timeline/create-timeline';
export type { Timeline, TimelineOptions } from './timeline/timeline';
