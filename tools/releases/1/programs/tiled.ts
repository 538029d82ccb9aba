import { createWorld, Position, tileAt } from '@playhead/core';
import { loadTiledMap, spawnObjects, terrainOf } from '@playhead/tiled';

const FILES: Record<string, string> = {
  'maps/yard.tmx': `<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
 <properties><property name="par" type="int" value="4"/></properties>
 <tileset firstgid="1" source="stone.tsx"/>
 <layer id="1" name="Ground" width="2" height="1"><data encoding="csv">0,2</data></layer>
 <objectgroup id="2" name="Things"><object id="7" type="Key" x="2" y="4" width="4" height="2"/></objectgroup>
</map>`,
  'maps/stone.tsx': `<tileset name="stone" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="stone.png" width="16" height="8"/>
</tileset>`,
};

export async function run(): Promise<object> {
  const map = await loadTiledMap('maps/yard.tmx', (path) => FILES[path]);
  const { grid, isSolid } = terrainOf(map, 'Ground');
  const world = createWorld();
  const spawned = spawnObjects(world, map, { Key: ({ centre }) => [Position(centre)] });
  return {
    par: map.properties.par,
    images: map.images,
    layers: map.layers.map(({ kind, name }) => `${kind} ${name}`),
    isSolid: isSolid(tileAt(grid, 1, 0)),
    keys: [...spawned].map(([id, entity]) => [id, world.get(entity, Position)]),
  };
}
