// A small project that uses most features, in the shape in which LDtk 1.5 saves one.

export const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });

const tile = (x, y, t, more) => ({ px: [x, y], src: [16 * t, 0], t, f: 0, a: 1, ...more });

export function entity(name, iid, px, more) {
  const size = { width: 16, height: 32, __pivot: [0.5, 1] };
  return { __identifier: name, iid, defUid: 20, px, ...size, fieldInstances: [], ...more };
}

/** Four cells by three. */
export function layer(name, type, layerDefUid, more) {
  return {
    ...{ __identifier: name, __type: type, layerDefUid, visible: true, __opacity: 1 },
    ...{ __cWid: 4, __cHei: 3, __gridSize: 16, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 },
    ...{ intGridCsv: [], autoLayerTiles: [], gridTiles: [], entityInstances: [] },
    __tilesetDefUid: null,
    ...more,
  };
}

export function level(identifier, more) {
  return {
    ...{ identifier, iid: `${identifier}-id`, worldX: 0, worldY: 0, pxWid: 64, pxHei: 48 },
    ...{ __bgColor: '#102030', fieldInstances: [], layerInstances: [], externalRelPath: null },
    ...more,
  };
}

const chest = entity('Chest', 'chest-id', [24, 32], {
  __tags: ['loot'],
  __tile: { tilesetUid: 1, x: 48, y: 0, w: 16, h: 16 },
  fieldInstances: [
    field('coins', 'Int', 12),
    field('weight', 'Float', 2.5),
    field('isLocked', 'Bool', true),
    field('label', 'String', 'Côté "est" <b>'),
    field('note', 'Multilines', 'one\ntwo'),
    field('glow', 'Color', '#FFAA00'),
    field('item', 'LocalEnum.Item', 'Key'),
    field('rank', 'ExternEnum.Rank', 'Rare'),
    field('script', 'FilePath', 'scripts/chest.txt'),
    field('icon', 'Tile', { tilesetUid: 1, x: 16, y: 0, w: 16, h: 8 }),
    field('opens', 'EntityRef', { entityIid: 'gate-id', levelIid: 'Cellar-id' }),
    field('route', 'Array<Point>', [{ cx: 1, cy: 2 }, null]),
    field('owner', 'String', null),
  ],
});

const hall = level('Hall', {
  ...{ worldX: -64, worldY: 16, bgRelPath: '../art/sky.png', bgPos: 'Cover' },
  __bgPos: { topLeftPx: [0, 0], scale: [2, 2], cropRect: [0, 4, 32, 24] },
  __neighbours: [{ levelIid: 'Cellar-id', dir: 'e' }],
  fieldInstances: [field('isDark', 'Bool', false)],
  layerInstances: [
    layer('Things', 'Entities', 10, { __pxTotalOffsetX: 2, entityInstances: [chest] }),
    layer('Props', 'Tiles', 11, {
      ...{ __tilesetDefUid: 1, __opacity: 0.5 },
      gridTiles: [tile(0, 0, 0), tile(0, 0, 1, { a: 0.5 }), tile(16, 16, 2, { f: 1 })],
    }),
    layer('Moss', 'AutoLayer', 13, {
      ...{ __tilesetDefUid: 1, __pxTotalOffsetY: -4 },
      autoLayerTiles: [tile(32, 32, 3, { f: 3 })],
    }),
    layer('Walls', 'IntGrid', 12, { intGridCsv: [0, 0, 0, 3, 0, 0, 2, 0, 1, 1, 1, 1] }),
  ],
});

const cellar = level('Cellar', {
  worldY: 16,
  __neighbours: [{ levelIid: 'Hall-id', dir: 'w' }],
  layerInstances: [
    layer('Things', 'Entities', 10, { entityInstances: [entity('Gate', 'gate-id', [8, 32])] }),
    layer('Walls', 'IntGrid', 12, { intGridCsv: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }),
  ],
});

export const project = {
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defs: {
    layers: [
      { uid: 10 },
      { uid: 11, parallaxFactorX: 0 },
      { uid: 13 },
      {
        uid: 12,
        intGridValues: [
          { value: 1, identifier: 'stone', color: '#808080', groupUid: 1 },
          { value: 2, identifier: 'one_way', color: '#804000', groupUid: 0 },
          { value: 3, identifier: 'water', color: '#0000FF', groupUid: 0 },
        ],
        intGridValuesGroups: [{ uid: 1, identifier: 'hard' }],
      },
    ],
    entities: [{ uid: 20, tileRenderMode: 'FitInside' }],
    tilesets: [
      {
        ...{ uid: 1, identifier: 'Stone', relPath: '../art/stone.png', tileGridSize: 16 },
        enumTags: [{ enumValueId: 'Crate', tileIds: [1] }],
        customData: [
          { tileId: 2, data: '{ "outline": [[0, 16], [16, 0], [16, 16]] }' },
          { tileId: 0, data: 'a note' },
        ],
      },
    ],
  },
  worlds: [],
  levels: [hall, { ...cellar, layerInstances: null, externalRelPath: 'keep/Cellar.ldtkl' }],
};

/** Each file's text by its path. `changes` replace members of the project. */
export function filesOf(changes) {
  return {
    'maps/keep.ldtk': JSON.stringify({ ...project, ...changes }, null, '\t'),
    'maps/keep/Cellar.ldtkl': JSON.stringify(cellar, null, '\t'),
  };
}
