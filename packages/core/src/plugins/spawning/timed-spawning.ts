import type { Plugin, System } from '../../kernel/schedule/schedule';
import { defineResource } from '../../kernel/state/resource';
import { defineTimer, TICKS_PER_SECOND } from '../../kernel/time/timer';
import type { World } from '../../kernel/world/world';

/** How {@link timedSpawning} behaves. */
export interface TimedSpawningOptions {
  /** Tells this spawner from others in the same game. */
  readonly name: string;
  /** Seconds between spawns, or 0 for one in each tick. A function is asked each time, and may draw random numbers. */
  readonly every: number | ((world: World) => number);
  /** Makes whatever is due. To choose by weight, use `world.random().weighted(table)`. */
  readonly spawn: System;
}

const MOST_SPAWNS_IN_A_TICK = 1000;

/** By timer, how many ticks after its end the spawn is really due. Carrying that keeps the rate exact. */
const Remainders = defineResource<Record<string, number>>('SpawningRemainders', {});

/**
 * Calls `spawn` at intervals; the first time, one interval after the start. Each call comes on the
 * tick nearest to its time, so a short interval gives several in one tick.
 */
export function timedSpawning({ name, every, spawn }: TimedSpawningOptions): Plugin {
  const timer = defineTimer(`spawning ${name}`);

  /** In ticks. */
  function nextInterval(world: World): number {
    const seconds = typeof every === 'function' ? every(world) : every;
    const ticks = seconds * TICKS_PER_SECOND;
    // Engine 1 rounded each interval by itself, so the errors added up.
    if (world.engine < 2 || ticks <= 0) return Math.max(1, Math.round(ticks));
    if (ticks * MOST_SPAWNS_IN_A_TICK < 1) {
      throw new Error(
        `Spawning "${name}" every ${seconds} s is past the limit of ${MOST_SPAWNS_IN_A_TICK} spawns in a tick`,
      );
    }
    return ticks;
  }
  function wait(world: World, ticks: number): void {
    const whole = Math.max(1, Math.round(ticks));
    world.startTimer(timer, whole / TICKS_PER_SECOND);
    const remainders = world.resource(Remainders);
    if (ticks === whole) delete remainders[timer.name];
    else remainders[timer.name] = ticks - whole;
  }
  function startInterval(world: World): void {
    wait(world, nextInterval(world));
  }
  function spawnWhenDue(world: World): void {
    if (world.timeLeft(timer) > 0) return;
    let due = world.resource(Remainders)[timer.name] ?? 0;
    do {
      spawn(world);
      due += nextInterval(world);
    } while (Math.round(due) < 1);
    wait(world, due);
  }
  return { name: timer.name, setup: startInterval, systems: { prepare: [spawnWhenDue] } };
}
