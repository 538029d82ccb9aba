import type { EventType, ReadonlyWorld } from '@playhead/core';
import type { SoundSource } from '../samples/samples';

/** How one playing of an effect differs from its definition. */
export interface PlayOptions {
  /** A ratio: 2 is an octave up, and twice as fast. Left out, it varies slightly around 1. */
  readonly pitch?: number;
  /** Default 1. */
  readonly volume?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
}

/** Ties what happens in a game to its effects. */
export interface Cues<Effect extends string = string> {
  /** Calls `listener` for each event of this kind, right after its tick. */
  on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): void;
  /** Calls `listener` after each tick. */
  onTick(listener: (world: ReadonlyWorld) => void): void;
  /**
   * Calls `listener` on a beat, such as a pulse or footsteps. `period` is asked each tick for the
   * seconds between beats, so the pace can change; `undefined` holds the beat.
   */
  onBeat(
    period: (world: ReadonlyWorld) => number | undefined,
    listener: (world: ReadonlyWorld) => void,
  ): void;
  /** Plays an effect once. */
  play(effect: Effect, options?: PlayOptions): void;
  /** Repeats an effect during play, at the volume (0 is off) or options asked for each frame. */
  loop(effect: Effect, level: (world: ReadonlyWorld) => number | PlayOptions): void;
}

/** What is on show, for choosing the music. */
export interface SoundScene {
  readonly screen: 'title' | 'playing' | 'paused' | 'over';
  readonly world: ReadonlyWorld;
}

/** All of a game's sound. */
export interface SoundDesign<Effect extends string = string, Track extends string = string> {
  readonly effects?: Readonly<Record<Effect, SoundSource>>;
  readonly tracks?: Readonly<Record<Track, SoundSource>>;
  /** The track that should be playing, if any. Asked each frame; a change cross-fades. */
  music?(scene: SoundScene): NoInfer<Track> | undefined;
  /** Runs once for each mount. */
  setup?(cues: Cues<NoInfer<Effect>>): void;
}

/** Describes a game's sound. A misspelt effect or track is a compile error. */
export function defineSound<Effect extends string = never, Track extends string = never>(
  design: SoundDesign<Effect, Track>,
): SoundDesign {
  return design as SoundDesign;
}
