import type { ReadonlyWorld } from '@playhead/core';
import type { SoundSource } from '../samples/samples';
import type { Voice } from './output';
import type { PlayOptions, SoundDesign } from './sound-design';

/** A repeating effect, and its voice while it sounds. */
interface Loop {
  readonly source: SoundSource;
  level(world: ReadonlyWorld): PlayOptions;
  voice?: Voice;
}

/** What a game's `setup` asked for. */
export interface CueSheet {
  readonly listeners: readonly ((world: ReadonlyWorld) => void)[];
  readonly loops: readonly Loop[];
}

export function lookUp(
  kind: string,
  sources: Readonly<Record<string, SoundSource>> | undefined,
  name: string,
): SoundSource {
  if (sources && Object.hasOwn(sources, name)) return sources[name];
  const known = Object.keys(sources ?? {}).join(', ') || 'none';
  throw new Error(`There is no ${kind} named "${name}"; the game has: ${known}`);
}

/** Checks with or without a device, so that a fault shows in a silent test too. */
function checked(effect: string, options: PlayOptions): PlayOptions {
  for (const name of ['pitch', 'volume', 'pan'] as const) {
    if (!Number.isFinite(options[name] ?? 0)) {
      throw new Error(`The ${name} of the effect "${effect}" is ${options[name]}, not a number`);
    }
  }
  return options;
}

/** Runs a game's `setup`. */
export function readCues(
  design: SoundDesign,
  play: (source: SoundSource, options: PlayOptions, effect: string) => void,
): CueSheet {
  const listeners: ((world: ReadonlyWorld) => void)[] = [];
  const loops: Loop[] = [];
  design.setup?.({
    on(type, listener): void {
      listeners.push((world) => {
        for (const payload of world.events(type)) listener(payload, world);
      });
    },
    onTick(listener): void {
      listeners.push(listener);
    },
    onBeat(period, listener): void {
      let progress = 1;
      listeners.push((world) => {
        const seconds = period(world);
        if (seconds === undefined) return;
        progress += world.dt / seconds;
        if (progress < 1) return;
        progress %= 1;
        listener(world);
      });
    },
    play(effect, options = {}): void {
      play(lookUp('effect', design.effects, effect), checked(effect, options), effect);
    },
    loop(effect, level): void {
      loops.push({
        source: lookUp('effect', design.effects, effect),
        level(world): PlayOptions {
          const asked = level(world);
          return checked(effect, typeof asked === 'number' ? { volume: asked } : asked);
        },
      });
    },
  });
  return { listeners, loops };
}
