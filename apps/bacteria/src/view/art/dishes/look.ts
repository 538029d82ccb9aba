import type { Burst } from '@playhead/render';
import type { Brush } from '../brush';

/** The side of the square that `paintSurround` fills, which covers a screen either way up. */
export const SURROUND_SIZE = 1700;

/** Something harmless that floats in and round a dish: its colour, and how it is painted. */
type Floater = readonly [color: string, paint: (brush: Brush, color: string) => void];

/** How one of the five dishes is drawn. Its agar stays dark, so that colonies shine on it. */
export interface DishLook {
  readonly glass: string;
  readonly glow: string;
  /** Three colours, from the middle of the screen outward. */
  readonly lamp: readonly string[];
  /** Five colours, from the middle of the dish to its rim. */
  readonly agar: readonly string[];
  /** Four colours, across the graduated ring. */
  readonly metal: readonly string[];
  readonly floaters: readonly Floater[];
  /** How many floaters there are outside the dish. */
  readonly crowd: number;
  /** The specks that fill the air. */
  readonly weather: Omit<Burst, 'x' | 'y'> & { readonly speck: 'spark' | 'bubble' };
  /** What is etched on the bottom of the dish. */
  paintFloor(brush: Brush): void;
  /** The place that the dish stands in. */
  paintSurround?(brush: Brush): void;
}
