import type { Texture } from 'pixi.js';
import type { Baker } from '../texture/texture-source';

/** How text looks. */
export interface Lettering {
  /** A font family that the page has loaded; `sans-serif` by default. */
  readonly font?: string;
  /** 700 by default. */
  readonly weight?: number;
  /** In world units; 24 by default. */
  readonly size?: number;
  /** A CSS colour; white by default. */
  readonly color?: string;
  /** A CSS colour for a rim that keeps it legible; dark by default. */
  readonly outline?: string;
}

/** The rim's width, as a share of the size. */
const RIM = 0.1;

/** Bakes one line of text. It is far less code than Pixi's `Text`. */
export function bakeText(
  baker: Baker,
  text: string,
  { font = 'sans-serif', weight = 700, size = 24, color = '#fff', outline = '#000a' }: Lettering,
): Texture {
  // A name such as Baloo 2 is valid CSS only in quotes, and a generic family only without.
  const family = /^[^,'"]* [^,'"]*$/.test(font) ? `"${font}"` : font;
  const style = `${weight} ${size}px ${family}`;
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = style;
  // Even sides put the centre, and so pixel fonts, on the pixel grid.
  const width = 2 * Math.ceil((ruler.measureText(text).width + size) / 2);
  return baker.bake({ width, height: 2 * Math.ceil(size * 0.8) }, (context) => {
    context.font = style;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = 2 * RIM * size;
    context.strokeStyle = outline;
    context.strokeText(text, 0, 0);
    context.fillStyle = color;
    context.fillText(text, 0, 0);
  });
}
