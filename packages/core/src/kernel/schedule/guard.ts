import type { World } from '../world/world';
import type { Plugin, System } from './schedule';

/** Wraps a system so that it runs only when `shouldRun` says so. It keeps its name. */
export function guardSystem(system: System, shouldRun: (world: World) => boolean): System {
  function guarded(world: World): void {
    if (shouldRun(world)) system(world);
  }
  return Object.defineProperty(Object.assign(guarded, system), 'name', { value: system.name });
}

/** A copy of a plugin, with `guard` put round the systems of each phase. */
export function guardPlugin(plugin: Plugin, guard: (system: System) => System): Plugin {
  const phases = Object.entries(plugin.systems ?? {});
  return {
    ...plugin,
    systems: Object.fromEntries(phases.map(([phase, systems]) => [phase, systems?.map(guard)])),
  };
}
