export type { DebugHandle } from './mount/debug-handle';
export { type Mounted, mount } from './mount/mount';
export type { Banner, Credit, Ending, HudItem, Levels, MountOptions } from './mount/options';
export { readBestScore } from './storage/scores';
export type { Theme } from './theme/theme';
