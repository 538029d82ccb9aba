import * as Phaser from 'phaser';
import { DT } from '../workloads/trial';

interface RunningScene {
  readonly scene: Phaser.Scene;
  /** One frame of the game's loop. */
  step(): void;
}

/** Starts a game with one scene, no sound or input, and its own loop stopped. Headless by default. */
export function startPhaser(config: Phaser.Types.Core.GameConfig): Promise<RunningScene> {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      const { game } = this;
      let time = 0;
      const step = (): void => {
        time += 1000 * DT;
        if (game.renderer) game.step(time, 1000 * DT);
        else game.headlessStep(time, 1000 * DT);
      };
      // The loop starts after the first scene does.
      setTimeout(() => {
        game.loop.stop();
        resolve({ scene: this, step });
      });
    }
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      scene: { create },
      ...config,
    });
  });
}

/** Arcade physics that takes exactly one step a frame. */
export const ARCADE = { default: 'arcade', arcade: { fixedStep: false } };

/** An image with an Arcade body. It stays off the display list, since nothing is drawn. */
export function addArcadeImage(
  scene: Phaser.Scene,
): Phaser.Types.Physics.Arcade.ImageWithDynamicBody {
  const image = new Phaser.Physics.Arcade.Image(scene, 0, 0, '__WHITE');
  return scene.physics.add.existing(image) as Phaser.Types.Physics.Arcade.ImageWithDynamicBody;
}
