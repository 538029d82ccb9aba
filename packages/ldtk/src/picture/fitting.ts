import type { ImageStamp, Rectangle, Vector } from '@playhead/core';
import type { EntityDefJson } from '../file/format';

/** Along one axis, a stretch of an image and the stretch of the layer that shows it. */
interface Strip {
  readonly from: number;
  readonly size: number;
  readonly to: number;
  readonly scale: number;
}

/** One axis of a tile, of the box that it is fitted into, and of the area that is being drawn. */
interface Axis {
  readonly from: number;
  readonly size: number;
  readonly start: number;
  readonly length: number;
  readonly seen: readonly [start: number, end: number];
}

/** An image that is fitted into a box in one of LDtk's ways. */
export interface Fitting {
  readonly image: string;
  readonly source: Rectangle;
  readonly box: Rectangle;
  readonly mode: EntityDefJson['tileRenderMode'];
  /** From 0 to 1 each way: the point of the box that the same point of the image lies on. */
  readonly pivot: Vector;
  /** For nine slices: top, right, bottom and left, in pixels. */
  readonly borders: readonly number[];
  readonly opacity: number;
}

function scaled({ from, size, start, length }: Axis, scale: number, pivot: number): Strip {
  return { from, size, to: start + pivot * (length - size * scale), scale };
}

/** What is left of a strip inside its box. */
function cropped({ from, size, to, scale }: Strip, { start, length }: Axis): Strip {
  const first = Math.max(to, start);
  const last = Math.min(to + size * scale, start + length);
  return { from: from + (first - to) / scale, size: (last - first) / scale, to: first, scale };
}

/** Only the copies that are seen, so that the box's size costs nothing. */
function repeated(axis: Axis, pivot: number): Strip[] {
  const { size, start, length, seen } = axis;
  if (size < 1) return [];
  const one = scaled(axis, 1, pivot);
  const first = Math.floor((Math.max(start, seen[0]) - one.to) / size);
  const end = Math.ceil((Math.min(start + length, seen[1]) - one.to) / size);
  return Array.from({ length: end - first }, (_, index) =>
    cropped({ ...one, to: one.to + (first + index) * size }, axis),
  );
}

function sliced(axis: Axis, before = 0, after = 0): Strip[] {
  const { from, size, start, length, seen } = axis;
  const ends = before + after;
  const middle = {
    from: from + before,
    size: size - ends,
    start: start + before,
    length: length - ends,
    seen,
  };
  return [
    { from, size: before, to: start, scale: 1 },
    ...repeated(middle, 0),
    { from: from + size - after, size: after, to: start + length - after, scale: 1 },
  ];
}

function stripsOf(
  { mode, box, source }: Fitting,
  axis: Axis,
  pivot: number,
  ends: readonly number[],
): Strip[] {
  const scales = [box.width / source.width, box.height / source.height];
  switch (mode) {
    case 'Stretch':
      return [scaled(axis, axis.length / axis.size, 0)];
    case 'FitInside':
      return [scaled(axis, Math.min(...scales), pivot)];
    case 'Cover':
      return [cropped(scaled(axis, Math.max(...scales), pivot), axis)];
    case 'FullSizeCropped':
      return [cropped(scaled(axis, 1, pivot), axis)];
    case 'FullSizeUncropped':
      return [scaled(axis, 1, pivot)];
    case 'Repeat':
      return repeated(axis, pivot);
    case 'NineSlice':
      return sliced(axis, ...ends);
  }
}

/** The pieces of a fitted image that reach into an area. */
export function stampFitting(fitting: Fitting, area: Rectangle): ImageStamp[] {
  const { image, source, box, pivot, opacity } = fitting;
  const [top, right, bottom, left] = fitting.borders;

  function along(place: 'x' | 'y', extent: 'width' | 'height', ends: readonly number[]): Strip[] {
    const seen = [area[place], area[place] + area[extent]] as const;
    const axis = {
      from: source[place],
      size: source[extent],
      start: box[place],
      length: box[extent],
      seen,
    };
    return stripsOf(fitting, axis, pivot[place], ends).filter(
      ({ size, to, scale }) => size * scale > 0 && to < seen[1] && to + size * scale > seen[0],
    );
  }

  const columns = along('x', 'width', [left, right]);
  return along('y', 'height', [top, bottom]).flatMap((row) =>
    columns.map((column) => ({
      image,
      source: { x: column.from, y: row.from, width: column.size, height: row.size },
      matrix: [column.scale, 0, 0, row.scale, column.to, row.to] as const,
      opacity,
    })),
  );
}
