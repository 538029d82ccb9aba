import {
  type Cell,
  cellCentre,
  createTileGrid,
  mapReading,
  type Rectangle,
  type Vector,
} from '@playhead/core';
import type { Definitions } from '../file/definitions';
import { Field, TileRect, type TileRectJson } from '../file/format';
import { color, flag, items, number, peek, record, text, whole } from '../file/values';

const { at, check, quote } = mapReading;

/** The value of a Point field: a cell, and its middle in pixels. */
export interface LdtkPoint extends Cell, Vector {}

/** A part of a tileset's image, in pixels. */
export interface LdtkTile extends Rectangle {
  /** The image's path. LDtk's built-in icons have none. */
  readonly image?: string;
}

/** A field's value. Colours, enums and files are text, a reference is an `id`, and null is unset. */
export type LdtkValue =
  string | number | boolean | null | LdtkPoint | LdtkTile | readonly LdtkValue[];

/** The custom fields of an entity or a level, by name. */
export interface LdtkProperties {
  readonly [name: string]: LdtkValue;
}

/** The corner and the cell size of the grid that Point fields are counted on. */
export interface PointGrid extends Vector {
  readonly tileWidth: number;
}

const Point = record({ cx: whole(), cy: whole() });
const Reference = record({ entityIid: text });

export function readTile({ tilesetUid, x, y, w, h }: TileRectJson, defs: Definitions): LdtkTile {
  return { image: defs.imageAt(defs.tileset(tilesetUid).relPath), x, y, width: w, height: h };
}

function readPoint(value: unknown, grid: PointGrid): LdtkPoint {
  const { cx: column, cy: row } = check(Point, value);
  const cell = { column, row };
  return { ...cell, ...cellCentre(createTileGrid({ ...grid, columns: 0, rows: 0 }), cell) };
}

function readValue(type: string, value: unknown, grid: PointGrid, defs: Definitions): LdtkValue {
  if (value === null) return null;
  if (type === 'Int' || type === 'Float') return check(number, value);
  if (type === 'Bool') return check(flag, value);
  if (type === 'Color') return check(color, value);
  if (type === 'Point') return readPoint(value, grid);
  if (type === 'Tile') return readTile(check(TileRect, value), defs);
  if (type === 'EntityRef') return check(Reference, value).entityIid;
  if (/^(String$|Multilines$|FilePath$|(Local|Extern)Enum\.)/.test(type)) return check(text, value);
  throw new Error(`its type ${quote(type)} is not one of LDtk 1.x`);
}

export function readFields(
  fields: readonly unknown[],
  grid: PointGrid,
  defs: Definitions,
): LdtkProperties {
  function readField(field: unknown): [string, LdtkValue] {
    const { __identifier: name, __type: type, __value: value } = check(Field, field);
    const itemType = /^Array<(.*)>$/.exec(type)?.[1];
    if (!itemType) return [name, readValue(type, value, grid, defs)];
    return [name, check(items, value).map((item) => readValue(itemType, item, grid, defs))];
  }
  return Object.fromEntries(
    fields.map((field) =>
      at(`field ${quote(peek(field, '__identifier'))}`, () => readField(field)),
    ),
  );
}
