import { mapReading, TAU, type Vector } from '@playhead/core';
import * as v from 'valibot';
import {
  color,
  fields,
  flag,
  listOf,
  number,
  oneOf,
  type Raw,
  raw,
  text,
  whole,
} from '../document/fields';
import { type Properties, readProperties } from '../document/properties';

const { check } = mapReading;

/** The words of a text object, and how they are set. */
interface TiledText {
  readonly text: string;
  /** In CSS's notation, as is `color`. */
  readonly font: string;
  readonly color: string;
  readonly isWrapped: boolean;
  /** Where the text lies in its box, from 0 to 1 each way. */
  readonly align: Vector;
}

/** What an object has, on a map or in a tile's collision editor. */
export interface TiledShape extends Vector {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  readonly shape:
    | 'rectangle'
    | 'ellipse'
    | 'capsule'
    | 'point'
    | 'polygon'
    | 'polyline'
    | 'text'
    | 'tile';
  readonly width: number;
  readonly height: number;
  /** In radians, clockwise about `x` and `y`. */
  readonly angle: number;
  /** The corners of a polygon or polyline, from `x` and `y`. */
  readonly points: readonly Vector[];
  readonly text?: TiledText;
  readonly isVisible: boolean;
  readonly opacity: number;
  readonly properties: Properties;
}

/** The fields of which any one sets an object's shape. */
export const SHAPE_FIELDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

const ALIGN = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };
const Points = v.optional(listOf(fields({ x: number, y: number })));

const Text = fields({
  text: v.optional(text, ''),
  fontfamily: v.optional(text),
  pixelsize: v.optional(number, 16),
  color: v.optional(color, '#000000'),
  wrap: v.optional(flag, false),
  bold: v.optional(flag, false),
  italic: v.optional(flag, false),
  halign: v.optional(oneOf('left', 'center', 'right', 'justify'), 'left'),
  valign: v.optional(oneOf('top', 'center', 'bottom'), 'top'),
});

const Shape = fields({
  id: v.optional(whole(0), 0),
  name: v.optional(text, ''),
  // Tiled 1.9 alone wrote "class".
  type: v.optional(text, ''),
  class: v.optional(text, ''),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  width: v.optional(number, 0),
  height: v.optional(number, 0),
  rotation: v.optional(number, 0),
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  polygon: Points,
  polyline: Points,
  text: v.optional(Text),
  properties: listOf(raw),
});

function toText(read: v.InferOutput<typeof Text>): TiledText {
  const style = `${read.italic ? 'italic ' : ''}${read.bold ? 'bold ' : ''}${read.pixelsize}px`;
  const family = read.fontfamily ? `${JSON.stringify(read.fontfamily)}, ` : '';
  return {
    text: read.text,
    font: `${style} ${family}sans-serif`,
    color: read.color,
    isWrapped: read.wrap,
    align: { x: ALIGN[read.halign], y: ALIGN[read.valign] },
  };
}

export function readShape(source: Raw): TiledShape {
  const read = check(Shape, source);
  const { id, name, x, y, width, height, opacity } = read;
  return {
    id,
    name,
    class: read.class || read.type,
    shape: SHAPE_FIELDS.find((field) => source[field]) ?? 'rectangle',
    x,
    y,
    width,
    height,
    angle: (read.rotation / 360) * TAU,
    points: read.polygon ?? read.polyline ?? [],
    ...(read.text && { text: toText(read.text) }),
    isVisible: read.visible,
    opacity,
    properties: readProperties(read.properties),
  };
}
