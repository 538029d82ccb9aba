import type { RunSettings } from '../world/world';
import type { Part } from './component';

/** A recipe for an entity. */
export interface Prefab {
  readonly name: string;
  readonly parts: (settings: RunSettings) => readonly Part[];
}

/**
 * Defines a prefab from its parts. Give a function to read tuning or options: a world calls it once,
 * and again after a retune. Values that differ from spawn to spawn go to `world.spawn`.
 */
export function definePrefab(name: string, parts: readonly Part[] | Prefab['parts']): Prefab {
  return { name, parts: typeof parts === 'function' ? parts : () => parts };
}
