import { mapReading } from '@playhead/core';
import type { TiledMap, TileLayer } from '../map/tiled-map';

const { at, checkCellCount, quote } = mapReading;

/** A tile layer of an orthogonal or isometric map, whose cells are all of one shape. */
export function griddedLayer(map: TiledMap, name: string): TileLayer {
  if (map.orientation !== 'orthogonal' && map.orientation !== 'isometric') {
    throw new Error(
      `${map.path}: the cells of a ${quote(map.orientation)} map form no square grid`,
    );
  }
  const layer = map.tileLayers.find((each) => each.name === name);
  if (!layer) {
    const names = map.tileLayers.map((each) => quote(each.name)).join(', ') || 'none';
    throw new Error(`${map.path}: there is no tile layer ${quote(name)}; it has ${names}`);
  }
  const { columns, rows } = layer.bounds;
  at(map.path, () =>
    at(`layer ${quote(name)}, with its gaps`, () => checkCellCount(columns * rows)),
  );
  return layer;
}
