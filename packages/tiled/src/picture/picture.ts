import type { MapPicture, PictureLayer, PictureOptions } from '@playhead/core';
import { mapReading } from '@playhead/core';
import { compose, turnedAt } from '../map/geometry';
import type { ImageLayer, ObjectLayer, TiledLayer, TiledMap } from '../map/tiled-map';
import { anchorOf, type TiledObject } from '../object/object';
import { fitOnMap } from './placement';
import { Stamper } from './stamper';
import { reachOf, stampTiles } from './tile-stamps';

const { quote } = mapReading;

const DRAWN = ['orthogonal', 'isometric', 'staggered', 'hexagonal'];

/** Where the copies of an image start along one axis. */
function copies(isRepeated: boolean, size: number, start: number, length: number): number[] {
  if (!isRepeated) return [0];
  const first = Math.floor(start / size);
  const count = Math.ceil((start + length) / size) - first;
  return Array.from({ length: count }, (_, index) => (first + index) * size);
}

function stampImage(stamper: Stamper, layer: ImageLayer): void {
  const { image, transparentColor } = layer;
  if (!image) return;
  const { area, settings } = stamper;
  const { width, height } = settings.sizeOf(image);
  const source = { x: 0, y: 0, width, height };
  for (const y of copies(layer.repeatsY, height, area.y, area.height)) {
    for (const x of copies(layer.repeatsX, width, area.x, area.width)) {
      stamper.add({ image, source, transparentColor, matrix: [1, 0, 0, 1, x, y], opacity: 1 });
    }
  }
}

function stampObject(stamper: Stamper, object: TiledObject): void {
  const { map } = stamper;
  const { width, height, opacity, text } = object;
  const matrix = turnedAt(map.project(object), object.angle);
  if (text) stamper.add({ ...text, width, height, matrix, opacity });
  const tile = map.tile(object.tile);
  if (!tile) return;
  const anchor = anchorOf(tile, map);
  const box = { x: -anchor.x * width, y: -anchor.y * height, width, height };
  stamper.addTile(tile, opacity, (frame) =>
    compose(matrix, fitOnMap(map, box, tile.tileset, frame, object.flips)),
  );
}

/** The tile and text objects to show, back to front. Other shapes are marks for the editor. */
function shownObjects(map: TiledMap, layer: ObjectLayer, except: readonly string[]): TiledObject[] {
  const shown = layer.objects.filter(
    (object) => (object.tile || object.text) && object.isVisible && !except.includes(object.class),
  );
  return layer.isTopDown ? shown.sort((a, b) => map.project(a).y - map.project(b).y) : shown;
}

/** Lays a map out as Tiled draws it. */
export function pictureOf(map: TiledMap, settings: PictureOptions): MapPicture {
  if (!DRAWN.includes(map.orientation)) {
    const cause = `its orientation is ${quote(map.orientation)}`;
    throw new Error(`${map.path}: ${cause}, and only ${DRAWN.join(', ')} maps can be drawn`);
  }
  const reach = reachOf(map, settings);

  function layOut(layer: TiledLayer): PictureLayer {
    const objects = layer.kind === 'objects' ? shownObjects(map, layer, settings.except ?? []) : [];
    return {
      ...layer,
      stampsWithin(area, seconds): Stamper['result'] {
        const stamper = new Stamper(map, settings, area, seconds);
        if (layer.kind === 'tiles') stampTiles(stamper, layer, reach);
        if (layer.kind === 'image') stampImage(stamper, layer);
        for (const object of objects) stampObject(stamper, object);
        return stamper.result;
      },
    };
  }
  return { layers: map.layers.map(layOut), parallaxOrigin: map.parallaxOrigin };
}
