export { createTimeline } from './create-timeline';
export type { Timeline, TimelineOptions } from './timeline';
