import { type Cell, mapReading, modulo } from '@playhead/core';
import * as v from 'valibot';
import { fields, listOf, oneOf, type Raw, whole } from '../document/fields';
import { decodeCells, type Encoding } from './decode';
import { ID_BITS } from './flips';

const { at, check } = mapReading;

/** A rectangle of cells. */
export interface CellRange extends Cell {
  readonly columns: number;
  readonly rows: number;
}

/** A layer's cells, flip bits included. */
export interface CellStore {
  readonly bounds: CellRange;
  at(column: number, row: number): number;
}

/** The side of the squares in which an infinite layer is kept, so that its gaps cost nothing. */
const PAGE = 16;
const FARTHEST = 1 << 28;

const Chunk = fields({
  x: whole(-FARTHEST, FARTHEST),
  y: whole(-FARTHEST, FARTHEST),
  width: whole(1),
  height: whole(1),
  data: v.unknown(),
});

const TileData = fields({
  width: whole(0),
  height: whole(0),
  encoding: v.optional(oneOf('csv', 'base64'), 'csv'),
  compression: v.optional(oneOf('', 'gzip', 'zlib', 'zstd'), ''),
  data: v.optional(v.unknown()),
  chunks: listOf(Chunk),
});

type Chunk = v.InferOutput<typeof Chunk>;

/** A layer's tile data, measured but not yet decoded. */
export interface PackedCells extends Encoding {
  readonly chunks: readonly Chunk[];
  /** The cells that it will take in memory. */
  readonly count: number;
}

export function measureCells(layer: Raw, isInfinite: boolean): PackedCells {
  const { width, height, data, chunks, ...encoding } = check(TileData, layer);
  const isBlank = Array.isArray(data) ? data.length === 0 : !/\S/.test(String(data ?? ''));
  const isChunked = chunks.length > 0 || (isInfinite && isBlank);
  const pieces = isChunked ? chunks : [{ x: 0, y: 0, width, height, data }];
  const least = pieces.length > 1 ? PAGE : 0;
  let count = 0;
  for (const piece of pieces) count += Math.max(least, piece.width) * Math.max(least, piece.height);
  return { ...encoding, chunks: pieces, count };
}

function decode(chunk: Chunk, how: Encoding, firstId: number): Uint32Array {
  const cells = decodeCells(chunk.data, how, chunk.width * chunk.height);
  for (let i = 0; i < cells.length; i++) {
    const id = cells[i] & ID_BITS;
    if (id === 0 || id >= firstId) continue;
    const place = `column ${chunk.x + (i % chunk.width)}, row ${chunk.y + Math.floor(i / chunk.width)}`;
    throw new Error(`tile ${id}, at ${place}, is in no tileset`);
  }
  return cells;
}

function boundsOf(chunks: readonly Chunk[]): CellRange {
  let { x: left, y: top } = chunks[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [left, top];
  for (const { x, y, width, height } of chunks) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { column: left, row: top, columns: right - left, rows: bottom - top };
}

function pageKey(column: number, row: number): number {
  return Math.floor(row / PAGE) * FARTHEST + Math.floor(column / PAGE);
}

function indexInPage(column: number, row: number): number {
  return modulo(row, PAGE) * PAGE + modulo(column, PAGE);
}

function paged(packed: PackedCells, firstId: number): CellStore['at'] {
  const pages = new Map<number, Uint32Array>();
  for (const chunk of packed.chunks) {
    const cells = at(`chunk at ${chunk.x}, ${chunk.y}`, () => decode(chunk, packed, firstId));
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] === 0) continue;
      const column = chunk.x + (i % chunk.width);
      const row = chunk.y + Math.floor(i / chunk.width);
      const key = pageKey(column, row);
      let page = pages.get(key);
      if (!page) {
        page = new Uint32Array(PAGE * PAGE);
        pages.set(key, page);
      }
      page[indexInPage(column, row)] = cells[i];
    }
  }
  return (column, row) => pages.get(pageKey(column, row))?.[indexInPage(column, row)] ?? 0;
}

function dense(packed: PackedCells, firstId: number): CellStore['at'] {
  const [chunk] = packed.chunks;
  const cells = decode(chunk, packed, firstId);
  const { x, y, width } = chunk;
  return (column, row) => cells[(row - y) * width + column - x];
}

/** Decodes a layer. A tile below `firstId` belongs to no tileset, which Tiled refuses too. */
export function unpackCells(packed: PackedCells, firstId: number): CellStore {
  const bounds = boundsOf(packed.chunks);
  const read = (packed.chunks.length === 1 ? dense : paged)(packed, firstId);
  return {
    bounds,
    at(column, row): number {
      const across = column - bounds.column;
      const down = row - bounds.row;
      const isInside = across >= 0 && down >= 0 && across < bounds.columns && down < bounds.rows;
      return isInside ? read(Math.floor(column), Math.floor(row)) : 0;
    },
  };
}
