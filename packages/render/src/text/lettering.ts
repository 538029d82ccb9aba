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

/** Sets a context's font, and the colours of the letters and their rim. */
export function useLettering(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  { font = 'sans-serif', weight = 700, size = 24, color = '#fff', outline = '#000a' }: Lettering,
): void {
  // A name such as Baloo 2 is valid CSS only in quotes, and a generic family only without.
  const family = /^[^,'"]* [^,'"]*$/.test(font) ? `"${font}"` : font;
  context.font = `${weight} ${size}px ${family}`;
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 2 * RIM * size;
  context.strokeStyle = outline;
  context.fillStyle = color;
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** Gives a function that measures the width of a line. */
export function rulerFor(lettering: Lettering): (line: string) => number {
  return (line) => {
    ruler ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    useLettering(ruler, lettering);
    return ruler.measureText(line).width;
  };
}

/** Bakes one line of text. It is far less code than Pixi's `Text`. */
export function bakeText(baker: Baker, text: string, lettering: Lettering): Texture {
  const { size = 24 } = lettering;
  // Even sides put the centre, and so pixel fonts, on the pixel grid.
  const width = 2 * Math.ceil((rulerFor(lettering)(text) + size) / 2);
  return baker.bake({ width, height: 2 * Math.ceil(size * 0.8) }, (context) => {
    useLettering(context, lettering);
    context.textAlign = 'center';
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
  });
}
