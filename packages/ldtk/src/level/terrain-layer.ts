import type { CellOutline, TerrainLayer, TileGrid, TileKind } from '@playhead/core';
import { mapReading } from '@playhead/core';
import * as v from 'valibot';
import type { TileJson } from '../file/format';
import { listOf, number, pairOf, record } from '../file/values';
import { gridOf, type Layer, placeTile } from './layer';

const { at, check, parseJson, quote } = mapReading;

/** The `outline` in a tile's custom data, where one cell's tile puts it. */
export interface LdtkOutline extends CellOutline {
  /** The tile's id in its tileset. */
  readonly tile: number;
}

type Properties = TileKind['properties'];

const Outlined = record({ outline: v.optional(listOf(pairOf(number))) });

/** LDtk may change a name's case, so `One_way` and `oneWay` both count. */
function kindOf(id: number, names: readonly string[], own: Properties = {}): TileKind {
  const plain = names.map((name) => name.replaceAll('_', '').toLowerCase());
  const named = { oneWay: plain.includes('oneway'), ladder: plain.includes('ladder') };
  return { id, names, properties: { ...named, ...own } };
}

function valueKinds({ definition }: Layer): TileKind[] {
  return definition.intGridValues.map(({ value, identifier, groupUid }) => {
    const group = definition.intGridValuesGroups.find(({ uid }) => uid === groupUid);
    return kindOf(
      value,
      [identifier, group?.identifier].flatMap((name) => name || []),
    );
  });
}

/** Custom data is free text. Where it is written as a JSON object, it holds the tile's properties. */
function customData<T>({ tileset }: Layer, read: (data: unknown) => T): Map<number, T> {
  return new Map(
    tileset?.customData
      .filter(({ data }) => /^\s*\{\s*"/.test(data))
      .map(({ tileId, data }) => {
        const place = `the custom data of tile ${tileId} in ${quote(tileset.identifier)}`;
        return [tileId, at(place, () => read(parseJson(data)))];
      }),
  );
}

function tileKinds(layer: Layer): TileKind[] {
  const data = customData(layer, (json) => json as Properties);
  const tags = layer.tileset?.enumTags ?? [];
  const ids = new Set([...data.keys(), ...tags.flatMap(({ tileIds }) => tileIds)]);
  return [...ids].map((id) => {
    const names = tags.filter(({ tileIds }) => tileIds.includes(id)).map((tag) => tag.enumValueId);
    return kindOf(id + 1, names, data.get(id));
  });
}

/** A tile's cell, counted row by row; -1 if an auto layer's rule has put it beyond the edge. */
function cellOf({ cellSize, columns, rows }: Layer, { px }: TileJson): number {
  const column = Math.round(px[0] / cellSize);
  const row = Math.round(px[1] / cellSize);
  return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : -1;
}

/** Each cell's uppermost tile. Ids are 1 higher than LDtk's, since 0 means empty in a grid. */
function uppermostTiles(layer: Layer): Uint32Array {
  const cells = new Uint32Array(layer.columns * layer.rows);
  for (const tile of layer.tiles) {
    const cell = cellOf(layer, tile);
    if (cell >= 0) cells[cell] = tile.t + 1;
  }
  return cells;
}

export function outlinesOf(layer: Layer): LdtkOutline[] {
  const shapes = customData(layer, (json) => check(Outlined, json).outline);
  return layer.tiles
    .flatMap((tile) => {
      const corners = shapes.get(tile.t);
      const cell = cellOf(layer, tile);
      if (!corners || cell < 0) return [];
      const { at, flip } = placeTile(layer, tile);
      const points = corners.map(([x, y]) => ({ x: at.x + flip.x * x, y: at.y + flip.y * y }));
      const [column, row] = [cell % layer.columns, Math.floor(cell / layer.columns)];
      return { column, row, tile: tile.t, points };
    })
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

/** An IntGrid layer is played by its values, and any other by its tiles. */
export function terrainLayerOf(layer: Layer, intGrid: TileGrid | undefined): TerrainLayer {
  const grid = intGrid ?? gridOf(layer, uppermostTiles(layer));
  return {
    grid,
    kinds: intGrid ? valueKinds(layer) : tileKinds(layer),
    shapes: (blocks) =>
      outlinesOf(layer).filter(({ column, row }) =>
        blocks(grid.tiles[row * grid.columns + column]),
      ),
  };
}
