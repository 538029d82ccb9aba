import type { MapObject, Vector } from '@playhead/core';
import { mapReading } from '@playhead/core';
import type { Definitions } from '../file/definitions';
import { Entity, type EntityDefJson } from '../file/format';
import { type LdtkProperties, type LdtkTile, readFields, readTile } from './fields';
import type { Layer } from './layer';

const { check } = mapReading;

/** An LDtk entity. Its `x` and `y` are its pivot, in pixels, with its layer's offset. */
export interface LdtkObject extends MapObject, Vector {
  /** LDtk's `iid`, which is what a reference to it holds. */
  readonly id: string;
  /** The entity's identifier, as is `class`. */
  readonly name: string;
  /** The names of its level and its layer. */
  readonly level: string;
  readonly layer: string;
  readonly width: number;
  readonly height: number;
  readonly tags: readonly string[];
  /** What the editor shows for it, if that is a tile. */
  readonly tile?: LdtkTile;
  readonly properties: LdtkProperties;
}

/** An object, with what is needed to draw it. */
export interface PlacedEntity {
  readonly object: LdtkObject;
  readonly pivot: Vector;
  readonly definition: EntityDefJson;
}

export function readEntity(
  source: unknown,
  layer: Layer,
  level: string,
  defs: Definitions,
): PlacedEntity {
  const entity = check(Entity, source);
  const { width, height, __identifier: name } = entity;
  const pivot = { x: entity.__pivot[0], y: entity.__pivot[1] };
  const x = layer.corner.x + entity.px[0];
  const y = layer.corner.y + entity.px[1];
  const grid = { ...layer.corner, tileWidth: layer.cellSize };
  const object = {
    id: entity.iid,
    name,
    class: name,
    level,
    layer: layer.name,
    x,
    y,
    width,
    height,
    centre: { x: x + (0.5 - pivot.x) * width, y: y + (0.5 - pivot.y) * height },
    angle: 0,
    tags: entity.__tags,
    ...(entity.__tile && { tile: readTile(entity.__tile, defs) }),
    properties: readFields(entity.fieldInstances, grid, defs),
  };
  return { object, pivot, definition: defs.entity(entity.defUid) };
}
