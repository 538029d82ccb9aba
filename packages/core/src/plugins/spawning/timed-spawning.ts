import type { Plugin, System } from '../../kernel/schedule/schedule';
import { defineTimer } from '../../kernel/time/timer';
import type { World } from '../../kernel/world/world';

/** How {@link timedSpawning} behaves. */
export interface TimedSpawningOptions {
  /** Tells this spawner from others in the same game. */
  readonly name: string;
  /** Seconds between spawns. A function is asked each time, and may draw random numbers. */
  readonly every: number | ((world: World) => number);
  /** Makes whatever is due. To choose by weight, use `world.random().weighted(table)`. */
  readonly spawn: System;
}

/** Calls `spawn` at intervals; the first time, one interval after the start. */
export function timedSpawning({ name, every, spawn }: TimedSpawningOptions): Plugin {
  const timer = defineTimer(`spawning ${name}`);
  function startInterval(world: World): void {
    world.startTimer(timer, typeof every === 'function' ? every(world) : every);
  }
  function spawnWhenDue(world: World): void {
    if (world.timeLeft(timer) > 0) return;
    spawn(world);
    startInterval(world);
  }
  return { name: timer.name, setup: startInterval, systems: { prepare: [spawnWhenDue] } };
}
