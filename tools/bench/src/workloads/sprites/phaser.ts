import * as Phaser from 'phaser';
import { startPhaser } from '../../peers/phaser';
import { sumOf, type Trial } from '../trial';
import { createFlock, fly, SIDE, tintOf } from './flock';
import { drawingTrial, whiteSquare } from './picture';

/** Where x, y and the angle lie in a member's data, in 4-byte words. */
const [X, Y, ANGLE] = [0, 4, 8];

/** A `SpriteGPULayer`, Phaser's quickest way, written to in place. */
export async function createTrial(n: number): Promise<Trial> {
  const { scene, step } = await startPhaser({ type: Phaser.WEBGL, width: SIDE, height: SIDE });
  scene.textures.addCanvas('square', whiteSquare());
  const layer = scene.add.spriteGPULayer('square', n);
  const flock = createFlock(n);
  for (let i = 0; i < n; i++) {
    const tint = tintOf(i);
    layer.addMember({
      tintTopLeft: tint,
      tintTopRight: tint,
      tintBottomLeft: tint,
      tintBottomRight: tint,
    });
  }
  const words = layer.submitterNode.instanceBufferLayout.buffer.viewF32;
  if (!words) throw new Error("Phaser's layer has no buffer");
  const stride = layer.getDataByteSize() / 4;
  const { x, y, angle } = flock;

  scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    for (let i = 0; i < n; i++) {
      fly(flock, i);
      words[i * stride + X] = x[i];
      words[i * stride + Y] = y[i];
      words[i * stride + ANGLE] = angle[i];
    }
    layer.setAllSegmentsNeedUpdate();
  });
  return drawingTrial(scene.game.canvas, step, () =>
    sumOf(x.keys(), (i) => x[i] + y[i] + angle[i]),
  );
}
