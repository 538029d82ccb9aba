import { withShadow } from '../painting/paint';
import type { Size } from '../viewport/viewport';
import { drawn } from './drawn';
import type { TextureSource } from './texture-source';

/** A rectangle's look. The size is that of the rectangle, without its glow. */
export interface ShapeOptions extends Size {
  /** A CSS colour; white by default, which a tint can turn into any other. */
  readonly color?: string;
  /** The rounding of the corners. Half the side of a square, or more, makes a disc. */
  readonly radius?: number;
  /** How far a halo of its colour reaches, in world units. */
  readonly glow?: number;
}

/** A filled rectangle, capsule or disc: art enough for a prototype, in one line. */
export function shape(options: ShapeOptions): TextureSource {
  const { width, height, color = '#fff', radius = 0, glow = 0 } = options;
  return drawn({ width: width + 2 * glow, height: height + 2 * glow }, (context) => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, radius);
    withShadow(context, { color, blur: 0.8 * glow }, () => context.fill());
  });
}
