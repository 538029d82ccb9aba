import * as Phaser from 'phaser';
import { ARCADE, addArcadeImage, startPhaser } from '../../peers/phaser';
import { sumOf, type Trial } from '../trial';
import type { Field } from './circles';

/** One Arcade group against itself, which Phaser answers from its R-tree. */
export async function createTrial({ side, circles }: Field): Promise<Trial> {
  const { scene, step } = await startPhaser({ physics: ARCADE });
  const group = scene.physics.add.group();
  const images = circles.map(({ x, y, vx, vy, radius }) => {
    const image = addArcadeImage(scene);
    group.add(image);
    image.setPosition(x, y).setVelocity(vx, vy);
    return image.setCircle(radius, image.width / 2 - radius, image.height / 2 - radius);
  });
  let pairs = 0;
  const countPair = (): boolean => {
    pairs++;
    // Spares Phaser working out how to separate them.
    return false;
  };

  scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    for (const { body } of images) {
      const { x, y } = body.center;
      if (x >= 0 && x < side && y >= 0 && y < side) continue;
      body.position.x -= side * Math.floor(x / side);
      body.position.y -= side * Math.floor(y / side);
      body.updateCenter();
    }
    pairs = 0;
    scene.physics.overlap(group, undefined, undefined, countPair);
  });

  return {
    tick: step,
    proof: () => ({ places: sumOf(images, ({ x, y }) => x + y), pairsOffTheSeam: pairs }),
  };
}
