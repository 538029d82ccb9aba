import { easeInOut, type Rectangle } from '@playhead/core';
import type { Size } from '../viewport/viewport';

/** How one picture gives way to the next. */
export interface Transition {
  /**
   * `'fade'` goes through `color`, and `'iris'` closes a circle of it and opens it again. `'crossfade'`
   * blends the two pictures, and `'wipe'` sweeps the old one away.
   */
  readonly kind: 'fade' | 'crossfade' | 'wipe' | 'iris';
  /** For the whole of it; 0.6 by default. */
  readonly seconds?: number;
  /** Black by default. */
  readonly color?: number | string;
  /** The way that a wipe's edge moves; `'right'` by default. */
  readonly direction?: 'left' | 'right' | 'up' | 'down';
}

/** What lies over the new picture, at one moment of a transition. */
export interface Cover {
  /** The part of the old picture that is still there, and its alpha. */
  readonly old: Rectangle;
  readonly oldAlpha: number;
  /** The alpha of the colour over both pictures. */
  readonly veil: number;
  /** The radius of a hole in the middle of that colour. */
  readonly hole: number;
}

function unwiped(
  { width, height }: Size,
  direction: Transition['direction'],
  gone: number,
): Rectangle {
  const isAcross = direction !== 'up' && direction !== 'down';
  const start = direction === 'left' || direction === 'up' ? 0 : gone;
  return isAcross
    ? { x: start * width, y: 0, width: (1 - gone) * width, height }
    : { x: 0, y: start * height, width, height: (1 - gone) * height };
}

/** How a transition looks, with `progress` from 0 to 1. */
export function coverAt({ kind, direction }: Transition, progress: number, size: Size): Cover {
  const whole = { old: { x: 0, y: 0, ...size }, oldAlpha: 1, veil: 0, hole: 0 };
  const gone = easeInOut(progress);
  const oldAlpha = progress < 0.5 ? 1 : 0;
  const openness = easeInOut(Math.abs(2 * progress - 1));
  switch (kind) {
    case 'crossfade':
      return { ...whole, oldAlpha: 1 - gone };
    case 'wipe':
      return { ...whole, old: unwiped(size, direction, gone) };
    case 'fade':
      return { ...whole, oldAlpha, veil: 1 - openness };
    case 'iris':
      return {
        ...whole,
        oldAlpha,
        veil: 1,
        hole: (openness * Math.hypot(size.width, size.height)) / 2,
      };
    default:
      throw new Error(`There is no transition "${kind}": use fade, crossfade, wipe or iris`);
  }
}
