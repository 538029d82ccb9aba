import type { InspectorHost } from '@playhead/devtools';

/** What the `hotReload` Vite plugin keeps in the page. It outlives every module that is replaced. */
interface HotState<Mount> {
  /** Goes up with each save. */
  readonly version: number;
  readonly mounts: Set<Mount>;
  readonly openSource?: InspectorHost['openSource'];
}

export function hotState<Mount>(): HotState<Mount> | undefined {
  return (globalThis as { playheadHotReload?: HotState<Mount> }).playheadHotReload;
}
