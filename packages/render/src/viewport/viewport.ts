import type { Vector } from '@playhead/core';

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a scene fills the room that it is given. */
export interface Framing {
  /** The world units that must be visible, or a function from the parent's CSS size to them. */
  readonly size: Size | ((room: Size) => Size);
  /** `'letterbox'`, the default, leaves bars. `'expand'` shows more of the world instead. */
  readonly fit?: 'letterbox' | 'expand';
  /** Nearest-neighbour scaling, with a whole number of device pixels to each world unit. */
  readonly pixelArt?: boolean;
}

/** Where the canvas goes, and what it shows. */
export interface Viewport {
  /** What is visible, in view units. */
  readonly size: Size;
  /** Canvas pixels to a view unit. */
  readonly pixelScale: number;
  /** The canvas's box in its parent, in CSS pixels. Its edges lie on device pixels. */
  readonly box: Size & Vector;
}

/** Below this quality the canvas has fewer pixels than the screen. */
const LOWEST_SHARP_QUALITY = 0.5;

/** Throws unless both sides are finite and above 0. */
export function checkSize({ width, height }: Size, owner: string): void {
  if (!(width > 0 && height > 0 && Number.isFinite(width * height))) {
    throw new Error(`${owner} needs a width and height above 0, not ${width} by ${height}`);
  }
}

/** Fits a scene into a parent of `room` CSS pixels. */
export function fitViewport(
  { size, fit = 'letterbox', pixelArt = false }: Framing,
  room: Size,
  pixelRatio: number,
  quality = 1,
): Viewport {
  // A hidden parent measures 0 by 0.
  const available = { width: Math.max(1, room.width), height: Math.max(1, room.height) };
  const wanted = typeof size === 'function' ? size(available) : size;
  checkSize(wanted, 'A scene\'s "size"');
  const across = Math.max(1, Math.round(available.width * pixelRatio));
  const down = Math.max(1, Math.round(available.height * pixelRatio));
  const largest = Math.min(across / wanted.width, down / wanted.height);
  const scale = pixelArt && largest >= 1 ? Math.floor(largest) : largest;
  const isExpanded = fit === 'expand';
  const width = isExpanded ? across : Math.max(1, Math.round(wanted.width * scale));
  const height = isExpanded ? down : Math.max(1, Math.round(wanted.height * scale));
  return {
    size: isExpanded ? { width: width / scale, height: height / scale } : wanted,
    pixelScale: pixelArt ? scale : scale * Math.min(1, quality / LOWEST_SHARP_QUALITY),
    box: {
      x: Math.floor((across - width) / 2) / pixelRatio,
      y: Math.floor((down - height) / 2) / pixelRatio,
      width: width / pixelRatio,
      height: height / pixelRatio,
    },
  };
}
