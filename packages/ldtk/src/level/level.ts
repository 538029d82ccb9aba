import type {
  DrawableMap,
  PlayableMap,
  Rectangle,
  TerrainLayer,
  TileGrid,
  Vector,
} from '@playhead/core';
import { mapReading } from '@playhead/core';
import type { Definitions } from '../file/definitions';
import type { LevelJson } from '../file/format';
import { once } from '../file/once';
import { peek } from '../file/values';
import { type Drawing, drawingOf, imagesOf } from '../picture/drawing';
import { pictureOf } from '../picture/picture';
import { type LdtkProperties, readFields } from './fields';
import { gridOf, type Layer } from './layer';
import { type LdtkObject, type PlacedEntity, readEntity } from './object';
import { type LdtkOutline, outlinesOf, terrainLayerOf } from './terrain-layer';

const { at, quote } = mapReading;

/** A level that touches another. */
export interface LdtkNeighbour {
  /** Its name. */
  readonly level: string;
  /** Its `id`, which tells it from a level of the same name in another world. */
  readonly id: string;
  /** A point of the compass; or, where the two overlap, whether it lies below, above or level. */
  readonly side: 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'below' | 'above' | 'overlap';
}

/**
 * A level. Its `x` and `y` are its corner in its world, in pixels. Its objects, grids and picture
 * are measured from that corner.
 */
export interface LdtkLevel extends Rectangle, DrawableMap, PlayableMap<LdtkObject, LdtkOutline> {
  /** LDtk's `iid`. */
  readonly id: string;
  readonly name: string;
  /** The name of its world. */
  readonly world: string;
  /** Its floor in the world: higher is above. */
  readonly depth: number;
  /** A CSS colour. */
  readonly backgroundColor: string;
  readonly properties: LdtkProperties;
  readonly neighbours: readonly LdtkNeighbour[];
  /** The values of each IntGrid layer, by the layer's name. */
  readonly intGrids: Readonly<Record<string, TileGrid>>;
  /** The same level, with its objects, grids and picture measured from its world's origin instead. */
  inWorld(): LdtkLevel;
}

/** A level's checked parts, and where it lies among the others. */
export interface LevelSource {
  readonly json: LevelJson;
  /** Back to front. */
  readonly layers: readonly Layer[];
  readonly world: string;
  readonly position: Vector;
  readonly neighbours: readonly LdtkNeighbour[];
}

/** A level, with what its world needs to draw it among the others. */
export interface BuiltLevel {
  readonly level: LdtkLevel;
  drawingInWorld(): Drawing;
}

function entitiesOf(layer: Layer, level: string, defs: Definitions): PlacedEntity[] {
  return at(`layer ${quote(layer.name)}`, () =>
    layer.entities.map((entity) =>
      at(`entity ${quote(peek(entity, '__identifier'))}`, () =>
        readEntity(entity, layer, level, defs),
      ),
    ),
  );
}

function tileLayer(layers: readonly Layer[], name: string): Layer {
  const tiled = layers.filter(({ holdsEntities }) => !holdsEntities);
  const layer = tiled.find((each) => each.name === name);
  if (layer) return layer;
  const names = tiled.map((each) => quote(each.name)).join(', ') || 'none';
  throw new Error(`there is no IntGrid or tile layer ${quote(name)}; it has ${names}`);
}

function measureFrom(
  origin: Vector,
  source: LevelSource,
  defs: Definitions,
  inWorld: () => LdtkLevel,
): { level: LdtkLevel; drawing: Drawing } {
  const { json, world, position, neighbours } = source;
  const name = json.identifier;
  const path = `${defs.path}: level ${quote(name)}`;
  const layers = source.layers.map((layer) => ({
    ...layer,
    corner: { x: origin.x + layer.corner.x, y: origin.y + layer.corner.y },
  }));
  const entities = layers.map((layer) => entitiesOf(layer, name, defs));
  const intGrids = new Map(
    layers.flatMap((layer) => (layer.values ? [[layer.name, gridOf(layer, layer.values)]] : [])),
  );
  const drawing = drawingOf({
    json,
    origin,
    layers,
    entities,
    background: defs.imageAt(json.bgRelPath),
  });
  const terrains = new Map<string, TerrainLayer>();
  const level: LdtkLevel = {
    path,
    id: json.iid,
    name,
    world,
    ...position,
    width: json.pxWid,
    height: json.pxHei,
    depth: json.worldDepth,
    backgroundColor: json.__bgColor,
    properties: readFields(json.fieldInstances, { ...origin, tileWidth: defs.gridSize }, defs),
    neighbours,
    objects: entities.flat().map(({ object }) => object),
    intGrids: Object.fromEntries(intGrids),
    images: imagesOf(drawing),
    inWorld,
    picture: (options) => pictureOf([drawing], options),
    outlines: (layerName) => at(path, () => outlinesOf(tileLayer(layers, layerName))),
    terrainLayer(layerName): TerrainLayer {
      const terrain =
        terrains.get(layerName) ??
        at(path, () => terrainLayerOf(tileLayer(layers, layerName), intGrids.get(layerName)));
      terrains.set(layerName, terrain);
      return terrain;
    },
  };
  return { level, drawing };
}

export function buildLevel(source: LevelSource, defs: Definitions): BuiltLevel {
  const inWorld = (): LdtkLevel => placed().level;
  const placed = once(() => measureFrom(source.position, source, defs, inWorld));
  const { level } = measureFrom({ x: 0, y: 0 }, source, defs, inWorld);
  return { level, drawingInWorld: () => placed().drawing };
}
