import { clamp, type Vector } from '@playhead/core';
import { panAt } from './pan';
import type { PlayOptions } from './sound-design';

/** Where sounds are heard from, such as the hero's position. */
export interface SoundListener extends Readonly<Vector> {
  /** How far the picture is turned, in radians, as for a camera. */
  readonly angle?: number;
}

/** How far a sound carries, and how it is played when it is close. */
export interface SoundAtOptions extends Omit<PlayOptions, 'pan'> {
  /** From this distance on it is silent; 800 world units by default. */
  readonly far?: number;
  /** Within this distance it is at its full volume; an eighth of `far` by default. */
  readonly near?: number;
}

/**
 * The volume and pan of a sound made at a place in the world, for `cues.play` or a loop. Of several
 * listeners the nearest counts, and with none the sound is silent.
 */
export function soundAt(
  source: Readonly<Vector>,
  listeners: SoundListener | readonly SoundListener[] | undefined,
  { far = 800, near = far / 8, volume = 1, ...others }: SoundAtOptions = {},
): PlayOptions {
  if (!(near >= 0 && far > near && Number.isFinite(far))) {
    throw new Error(
      `A sound needs a "near" of 0 or more and a greater "far", not ${near} and ${far}`,
    );
  }
  const distanceTo = ({ x, y }: SoundListener): number => Math.hypot(source.x - x, source.y - y);
  const [listener] = [listeners ?? []]
    .flat()
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  if (!listener) return { ...others, volume: 0, pan: 0 };
  const { x, y, angle = 0 } = listener;
  const toTheRight = (source.x - x) * Math.cos(angle) + (source.y - y) * Math.sin(angle);
  // Squared, it falls quickly at first as real sound does, and reaches silence without a step.
  const closeness = clamp((far - distanceTo(listener)) / (far - near), 0, 1);
  return { ...others, volume: volume * closeness ** 2, pan: panAt(toTheRight, -far / 2, far / 2) };
}
