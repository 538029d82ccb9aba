import type { MapPicture, PictureLayer, PictureOptions, Rectangle, Stamps } from '@playhead/core';
import type { Drawing, Marks, Sheet } from './drawing';

/** A sheet's marks with its scale, shift and opacity worked in, so that sheets can share a layer. */
function marksOf(sheet: Sheet, area: Rectangle, options: PictureOptions): Marks {
  const { scale, shift } = sheet;
  const own = {
    x: (area.x - shift.x) / scale,
    y: (area.y - shift.y) / scale,
    width: area.width / scale,
    height: area.height / scale,
  };
  const { fills, stamps } = sheet.marksWithin(own, options);
  return {
    fills: fills.map(({ x, y, width, height, color, opacity }) => ({
      x: x * scale + shift.x,
      y: y * scale + shift.y,
      width: width * scale,
      height: height * scale,
      color,
      opacity: opacity * sheet.opacity,
    })),
    stamps: stamps.map(({ matrix: [a, b, c, d, x, y], ...stamp }) => ({
      ...stamp,
      matrix: [a * scale, b, c, d * scale, x * scale + shift.x, y * scale + shift.y],
      opacity: stamp.opacity * sheet.opacity,
    })),
  };
}

function layerOf(sheets: readonly Sheet[], options: PictureOptions): PictureLayer {
  const visible = sheets.filter(({ isVisible }) => isVisible);
  // A layer that is hidden everywhere is still drawn when it is asked for by name.
  const shown = visible.length > 0 ? visible : sheets;
  return {
    name: sheets[0].name,
    groups: [],
    isVisible: visible.length > 0,
    opacity: 1,
    tint: [1, 1, 1],
    blend: 'normal',
    offset: { x: 0, y: 0 },
    parallax: sheets[0].parallax,
    stampsWithin(area): Stamps {
      const marks = shown.map((sheet) => marksOf(sheet, area, options));
      return {
        fills: marks.flatMap(({ fills }) => fills),
        stamps: marks.flatMap(({ stamps }) => stamps),
        until: Number.POSITIVE_INFINITY,
      };
    },
  };
}

/** Lays levels out. Those on one floor share their layers, so their number costs a frame nothing. */
export function pictureOf(drawings: readonly Drawing[], options: PictureOptions): MapPicture {
  const layers = new Map<string, Sheet[]>();
  for (const { depth, sheets } of drawings.toSorted((a, b) => a.depth - b.depth)) {
    for (const sheet of sheets) {
      const key = `${depth} ${sheet.name}`;
      layers.set(key, [...(layers.get(key) ?? []), sheet]);
    }
  }
  return {
    layers: [...layers.values()].map((sheets) => layerOf(sheets, options)),
    parallaxOrigin: { x: 0, y: 0 },
  };
}
