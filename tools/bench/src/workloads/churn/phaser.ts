import * as Phaser from 'phaser';
import { ARCADE, addArcadeImage, startPhaser } from '../../peers/phaser';
import { sumOf, type Trial } from '../trial';
import { createGun, LIFE } from './gun';

/** Arcade images on a free list of its own: a group's `get` searches all its members. */
export async function createTrial(n: number): Promise<Trial> {
  const { scene, step } = await startPhaser({ physics: ARCADE });
  const nextVolley = createGun(n);
  const bullets = Array.from({ length: n }, () => ({
    image: addArcadeImage(scene).disableBody(true, true),
    ticksLeft: 0,
  }));
  const free = [...bullets];

  scene.events.on(Phaser.Scenes.Events.PRE_UPDATE, () => {
    for (const bullet of bullets) {
      if (bullet.ticksLeft === 0 || --bullet.ticksLeft > 0) continue;
      bullet.image.disableBody(true, true);
      free.push(bullet);
    }
    const volley = nextVolley();
    free.splice(free.length - volley.length).forEach((bullet, i) => {
      const { x, y, vx, vy } = volley[i];
      bullet.image.enableBody(true, x, y, true, true).setVelocity(vx, vy);
      bullet.ticksLeft = LIFE;
    });
  });

  return {
    tick: step,
    proof: () => ({
      bullets: sumOf(bullets, ({ image }) => Number(image.active)),
      places: sumOf(bullets, ({ image }) => (image.active ? image.x + image.y : 0)),
    }),
  };
}
