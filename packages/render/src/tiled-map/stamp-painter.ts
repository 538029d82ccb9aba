import {
  clamp,
  type ImageStamp,
  type PictureLayer,
  type Stamps,
  type TextStamp,
} from '@playhead/core';
import { Color } from 'pixi.js';
import type { MapArt } from './map-art';

type Context = CanvasRenderingContext2D;

/** A copy of an image, multiplied by a tint, with one colour made clear. */
function recoloured(
  image: HTMLImageElement,
  tint: readonly number[],
  clear?: string,
): CanvasImageSource {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // This keeps it off the GPU, where a reset would empty it.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  const key = clear === undefined ? -1 : new Color(clear).toNumber();
  for (let i = 0; i < data.length; i += 4) {
    if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === key) data[i + 3] = 0;
    for (let channel = 0; channel < 3; channel++) data[i + channel] *= tint[channel];
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}

function wrap(context: Context, paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

function paintText(context: Context, stamp: TextStamp): void {
  const { text, width, height, align, isWrapped } = stamp;
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.font = stamp.font;
  context.fillStyle = stamp.color;
  const lines = text.split('\n').flatMap((line) => (isWrapped ? wrap(context, line, width) : line));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const top = align.y * (height - lines.length * (ascent + descent));
  for (const [index, line] of lines.entries()) {
    const left = align.x * (width - context.measureText(line).width);
    context.fillText(line, left, top + index * (ascent + descent) + ascent);
  }
}

/** Paints one map's stamps with Canvas 2D. */
export class StampPainter {
  private readonly copies = new Map<string, CanvasImageSource>();

  constructor(private readonly images: MapArt['images']) {}

  paint(context: Context, layer: PictureLayer, { stamps, fills = [] }: Stamps): void {
    for (const { x, y, width, height, color, opacity } of fills) {
      context.globalAlpha = clamp(layer.opacity * opacity, 0, 1);
      context.fillStyle = color;
      context.fillRect(x, y, width, height);
    }
    for (const stamp of stamps) {
      context.save();
      context.transform(...stamp.matrix);
      // Tiled fades each tile by itself, so where two overlap, both show.
      context.globalAlpha = clamp(layer.opacity * stamp.opacity, 0, 1);
      if ('text' in stamp) paintText(context, stamp);
      else this.paintImage(context, stamp, layer.tint);
      context.restore();
    }
  }

  private paintImage(context: Context, stamp: ImageStamp, tint: readonly number[]): void {
    const { image: path, transparentColor } = stamp;
    const { x, y, width, height } = stamp.source;
    const original = this.images.get(path);
    if (!original) return;
    let image: CanvasImageSource = original;
    if (transparentColor || tint.some((channel) => channel < 1)) {
      const key = `${tint} ${transparentColor} ${path}`;
      image = this.copies.get(key) ?? recoloured(original, tint, transparentColor);
      this.copies.set(key, image);
    }
    context.drawImage(image, x, y, width, height, 0, 0, width, height);
  }
}
