import * as v from 'valibot';
import {
  between,
  color,
  flag,
  items,
  listOf,
  number,
  oneOf,
  pairOf,
  record,
  text,
  whole,
} from './values';

// The parts of LDtk's JSON that are read, by its own names. What came after 1.0 is optional.

const uid = whole();
const share = between(0, 1);

export const TileRect = record({
  tilesetUid: uid,
  x: whole(),
  y: whole(),
  w: whole(1),
  h: whole(1),
});

const TilesetDef = record({
  uid,
  identifier: text,
  relPath: v.nullish(text),
  tileGridSize: whole(1),
  enumTags: v.optional(listOf(record({ enumValueId: text, tileIds: listOf(whole()) })), []),
  customData: v.optional(listOf(record({ tileId: whole(), data: text })), []),
});

const LayerDef = record({
  uid,
  parallaxFactorX: v.optional(between(-1, 1), 0),
  parallaxFactorY: v.optional(between(-1, 1), 0),
  parallaxScaling: v.optional(flag, true),
  tilePivotX: v.optional(share, 0),
  tilePivotY: v.optional(share, 0),
  intGridValues: v.optional(
    listOf(
      record({ value: whole(), identifier: v.nullish(text), color, groupUid: v.nullish(uid) }),
    ),
    [],
  ),
  intGridValuesGroups: v.optional(listOf(record({ uid, identifier: v.nullish(text) })), []),
});

const EntityDef = record({
  uid,
  tileOpacity: v.optional(share, 1),
  tileRenderMode: v.optional(
    oneOf(
      'Cover',
      'FitInside',
      'Repeat',
      'Stretch',
      'FullSizeCropped',
      'FullSizeUncropped',
      'NineSlice',
    ),
    'FitInside',
  ),
  nineSliceBorders: v.optional(listOf(whole(0)), []),
});

const layout = oneOf('Free', 'GridVania', 'LinearHorizontal', 'LinearVertical');

export const World = record({ identifier: text, worldLayout: layout, levels: items });

export const Project = record({
  defaultGridSize: v.optional(whole(1), 16),
  defs: record({
    layers: listOf(LayerDef),
    entities: listOf(EntityDef),
    tilesets: listOf(TilesetDef),
  }),
  worlds: v.optional(items, []),
});

export const Level = record({
  identifier: text,
  iid: text,
  worldX: whole(),
  worldY: whole(),
  worldDepth: v.optional(whole(), 0),
  pxWid: whole(1),
  pxHei: whole(1),
  __bgColor: color,
  bgRelPath: v.nullish(text),
  bgPos: v.nullish(text),
  bgPivotX: v.optional(share, 0.5),
  bgPivotY: v.optional(share, 0.5),
  __bgPos: v.nullish(
    record({
      topLeftPx: pairOf(number),
      scale: pairOf(between(0, 1e6)),
      cropRect: v.tuple([number, number, number, number], 'four numbers'),
    }),
  ),
  __neighbours: v.optional(
    listOf(
      record({
        levelIid: text,
        dir: oneOf('n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw', '<', '>', 'o'),
      }),
    ),
    [],
  ),
  fieldInstances: items,
  layerInstances: items,
});

const Tile = record({
  px: pairOf(whole()),
  src: pairOf(whole(0)),
  t: whole(0),
  f: whole(0, 3),
  a: v.optional(share, 1),
});

export const Layer = record({
  __identifier: text,
  __type: oneOf('IntGrid', 'Entities', 'Tiles', 'AutoLayer'),
  __cWid: whole(0),
  __cHei: whole(0),
  __gridSize: whole(1),
  __opacity: share,
  __pxTotalOffsetX: whole(),
  __pxTotalOffsetY: whole(),
  __tilesetDefUid: v.nullish(uid),
  layerDefUid: uid,
  visible: flag,
  intGridCsv: items,
  autoLayerTiles: listOf(Tile),
  gridTiles: listOf(Tile),
  entityInstances: items,
});

export const Entity = record({
  __identifier: text,
  __pivot: pairOf(number),
  __tags: v.optional(listOf(text), []),
  __tile: v.nullish(TileRect),
  iid: text,
  defUid: uid,
  px: pairOf(whole()),
  width: whole(0),
  height: whole(0),
  fieldInstances: items,
});

export const Field = record({ __identifier: text, __type: text, __value: v.unknown() });

export type TileRectJson = v.InferOutput<typeof TileRect>;
export type TilesetJson = v.InferOutput<typeof TilesetDef>;
export type LayerDefJson = v.InferOutput<typeof LayerDef>;
export type EntityDefJson = v.InferOutput<typeof EntityDef>;
export type ProjectJson = v.InferOutput<typeof Project>;
export type LevelJson = v.InferOutput<typeof Level>;
export type TileJson = v.InferOutput<typeof Tile>;
