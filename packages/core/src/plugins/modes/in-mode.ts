import { guardPlugin, guardSystem } from '../../kernel/schedule/guard';
import type { Plugin, System, TimelessSystem } from '../../kernel/schedule/schedule';
import type { World } from '../../kernel/world/world';
import { currentIn, type Mode } from './mode';

/**
 * Makes a system run only in a mode, or in any of several. If one of them stops time, the system runs
 * while time is stopped too.
 */
export function inMode(modes: Mode | readonly Mode[], system: System): System;
/** Makes a plugin's systems run only in a mode, or in any of several. Its setup runs as ever. */
export function inMode(modes: Mode | readonly Mode[], plugin: Plugin): Plugin;
export function inMode(modes: Mode | readonly Mode[], feature: System | Plugin): System | Plugin {
  const listed = [modes].flat();
  function guard(system: TimelessSystem): TimelessSystem {
    const shouldRun = (world: World): boolean =>
      listed.some(({ name, group }) => currentIn(world, group) === name);
    const isTimeless = system.isTimeless || listed.some(({ stopsTime }) => stopsTime);
    return Object.assign(guardSystem(system, shouldRun), { isTimeless });
  }
  return typeof feature === 'function' ? guard(feature) : guardPlugin(feature, guard);
}
