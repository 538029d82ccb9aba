import * as Phaser from 'phaser';
import { ARCADE, addArcadeImage, startPhaser } from '../../peers/phaser';
import type { Trial } from '../trial';
import { digCave, proofOf, RADIUS, SIDE, SPEED, TILE } from './cave';
import { Flow } from './flow';

/** One Arcade group that collides with a tilemap layer and with itself. */
export async function createTrial(n: number): Promise<Trial> {
  const cave = digCave(n);
  const { tiles } = cave.grid;
  const flow = new Flow(tiles);
  const { scene, step } = await startPhaser({ physics: ARCADE });
  const data = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => tiles[row * SIDE + column]),
  );
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const walls = map.createLayer(0, []) as Phaser.Tilemaps.TilemapLayer;
  walls.setCollision(1);
  const group = scene.physics.add.group();
  const images = cave.starts.map(({ x, y }) => {
    const image = addArcadeImage(scene);
    group.add(image);
    image.setPosition(x, y);
    return image.setCircle(RADIUS, image.width / 2 - RADIUS, image.height / 2 - RADIUS);
  });
  scene.physics.add.collider(group, group);
  scene.physics.add.collider(group, walls);

  scene.events.on(Phaser.Scenes.Events.PRE_UPDATE, () => {
    flow.update();
    for (const { x, y, body } of images) {
      flow.steer(x, y);
      body.velocity.set(SPEED * flow.x, SPEED * flow.y);
    }
  });
  return { tick: step, proof: () => proofOf(cave, images) };
}
