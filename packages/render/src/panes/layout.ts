import type { Rectangle } from '@playhead/core';
import type { Size } from '../viewport/viewport';

/** An area with its edges on canvas pixels, and at least one of them each way. */
export function onWholePixels({ x, y, width, height }: Rectangle, pixelScale: number): Rectangle {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) =>
    Math.round(edge * pixelScale),
  );
  return {
    x: left / pixelScale,
    y: top / pixelScale,
    width: Math.max(1, right - left) / pixelScale,
    height: Math.max(1, bottom - top) / pixelScale,
  };
}

/** The number of columns that makes panes most nearly square, with few cells to spare. */
function bestColumns({ width, height }: Size, count: number): number {
  const shorterSides = Array.from({ length: count }, (_, index) =>
    Math.min(width / (index + 1), height / Math.ceil(count / (index + 1))),
  );
  return shorterSides.indexOf(Math.max(...shorterSides)) + 1;
}

/** Shares a view out row by row. A last row with fewer panes has wider ones. */
export function splitView(
  size: Size,
  count: number,
  gap: number,
  layout?: 'columns' | 'rows',
): Rectangle[] {
  const columns = layout ? { columns: count, rows: 1 }[layout] : bestColumns(size, count);
  const height = (size.height + gap) / Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const width = (size.width + gap) / Math.min(columns, count - row * columns);
    return {
      x: (index % columns) * width,
      y: row * height,
      width: width - gap,
      height: height - gap,
    };
  });
}
