import type { AnyComponent } from '../../kernel/component/component';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import { resolveTunable, type Tunable } from '../../kernel/settings/tunable';
import { defineResource } from '../../kernel/state/resource';
import { defineTimer } from '../../kernel/time/timer';
import type { World } from '../../kernel/world/world';

/** The number of the current wave. */
export const Wave = defineResource('Wave', { number: 0 });

/** A wave began. */
export const WaveBegan = defineEvent<{ wave: number }>('WaveBegan');

/** The last of a wave has gone. */
export const WaveCleared = defineEvent<{ wave: number }>('WaveCleared');

const NextWave = defineTimer('NextWave');

/** How {@link waveSpawning} behaves. */
export interface WaveSpawningOptions {
  /** A wave lasts while any entity has this component. */
  readonly of: AnyComponent;
  /** Makes the entities of a wave. */
  readonly spawn: (world: World, wave: number) => void;
  /** Seconds between clearing one wave and the next; 0 by default. */
  readonly pause?: Tunable<number>;
  /** The first wave's number; 1 by default. */
  readonly first?: Tunable<number>;
}

/** Spawns a wave at the start, and another each time that one is cleared. */
export function waveSpawning({ of, spawn, pause = 0, first = 1 }: WaveSpawningOptions): Plugin {
  function startWave(world: World, wave: number): void {
    world.resource(Wave).number = wave;
    spawn(world, wave);
    world.emit(WaveBegan, { wave });
  }
  function startFirstWave(world: World): void {
    startWave(world, resolveTunable(first, world));
  }
  function advanceWaves(world: World): void {
    const wave = world.resource(Wave).number;
    if (world.timerEnded(NextWave)) {
      startWave(world, wave + 1);
    } else if (world.timeLeft(NextWave) === 0 && world.query(of).length === 0) {
      world.emit(WaveCleared, { wave });
      world.startTimer(NextWave, resolveTunable(pause, world));
    }
  }
  return { name: 'waveSpawning', setup: startFirstWave, systems: { prepare: [advanceWaves] } };
}
