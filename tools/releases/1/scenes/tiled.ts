import { Position, type World } from '@playhead/core';
import { Body, CircleShape, physics, platformerPhysics, polygonShape } from '@playhead/physics';
import {
  defineTiledMap,
  spawnObjects,
  type TiledMap,
  terrainOf,
  tileOutlines,
} from '@playhead/tiled';
import { ball, kick, noteBodies } from './bodies';
import { hero, steer } from './platforms';
import { note, scene } from './scene';

const FLIPPED_SLOPE = 0x80000003;

function defineMap(orientation: string, tileWidth: number): () => TiledMap {
  const text = `<map version="1.10" orientation="${orientation}" width="8" height="4" tilewidth="${tileWidth}" tileheight="16">
 <tileset firstgid="1" name="ground" tilewidth="${tileWidth}" tileheight="16" tilecount="4" columns="4">
  <image source="ground.png" width="${4 * tileWidth}" height="16"/>
  <tile id="1"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
  <tile id="2">
   <properties><property name="solid" type="bool" value="false"/></properties>
   <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup>
  </tile>
  <tile id="3">
   <properties><property name="solid" type="bool" value="false"/></properties>
   <objectgroup><object id="1" x="2" y="6" width="12" height="10"><ellipse/></object></objectgroup>
  </tile>
 </tileset>
 <layer id="1" name="Ground" width="8" height="4">
  <data encoding="csv">1,0,0,0,0,0,0,1,1,2,2,0,0,0,0,1,1,0,0,3,${FLIPPED_SLOPE},0,4,1,1,1,1,1,1,1,1,1</data>
 </layer>
 <objectgroup id="2" name="Things"><object id="1" type="Ball" x="66" y="2" width="8" height="8"/></objectgroup>
</map>`;
  return defineTiledMap('level.tmx', { 'level.tmx': text });
}

const flatMap = defineMap('orthogonal', 16);
const isometricMap = defineMap('isometric', 32);

function build(world: World, map: TiledMap): void {
  for (const { points, column, row } of tileOutlines(map, 'Ground')) {
    note(world, points, column, row);
    world.spawn(Body({ kind: 'static' }), polygonShape(points));
  }
  spawnObjects(world, map, {
    Ball: ({ centre }) => [Body, CircleShape({ radius: 4 }), Position(centre)],
  });
}

export const tiledScenes = [
  scene('tiled-terrain', {
    plugins: [platformerPhysics({ terrain: () => terrainOf(flatMap(), 'Ground') })],
    setup(world) {
      build(world, flatMap());
      hero(world, 30, 0);
    },
    control: steer,
    react: noteBodies,
  }),
  scene('tiled-isometric-outlines', {
    plugins: [physics({ gravity: { x: 0, y: 0 } })],
    setup(world) {
      build(world, isometricMap());
      ball(world, 80, 90);
    },
    control: kick,
    react: noteBodies,
  }),
];
