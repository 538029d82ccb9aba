import type { Field } from '../component/field';
import { guardPlugin, guardSystem } from '../schedule/guard';
import type { Plugin, System } from '../schedule/schedule';
import type { World } from '../world/world';
import { hasReached, type Version } from './version';

/**
 * Marks a field as added in a version. In a run of an earlier one, the field keeps its default
 * whatever a prefab gives it, and is left out of the hash, so that the run's replay still holds.
 */
export function since<F extends Field>(version: Version, field: F): F;
/** Makes a system run only in runs of a version or a later one. */
export function since(version: Version, system: System): System;
/** Makes a plugin set up and run only in runs of a version or a later one. */
export function since(version: Version, plugin: Plugin): Plugin;
export function since(version: Version, feature: Field | System | Plugin): Field | System | Plugin {
  const guard = (system: System): System =>
    guardSystem(system, (world: World) => hasReached(world, version));
  if (typeof feature === 'function') return guard(feature);
  if ('kind' in feature) return { ...feature, since: version };
  return {
    ...guardPlugin(feature, guard),
    setup: feature.setup && guard(feature.setup),
    finish: feature.finish && guard(feature.finish),
  };
}
