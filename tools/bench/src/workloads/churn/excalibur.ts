import { Mover, startExcalibur } from '../../peers/excalibur';
import { sumOf, type Trial } from '../trial';
import { createGun, LIFE } from './gun';

/** Pooled entities that never leave the scene: removing one searches every query that holds it. */
export async function createTrial(n: number): Promise<Trial> {
  const { scene, update } = await startExcalibur({});
  const nextVolley = createGun(n);
  const bullets = Array.from({ length: n }, () => ({ mover: new Mover(), ticksLeft: 0 }));
  for (const { mover } of bullets) scene.add(mover);
  const free = [...bullets];
  const living = (): typeof bullets => bullets.filter(({ ticksLeft }) => ticksLeft > 0);

  return {
    tick(): void {
      for (const bullet of bullets) {
        if (bullet.ticksLeft > 0 && --bullet.ticksLeft === 0) free.push(bullet);
      }
      const volley = nextVolley();
      free.splice(free.length - volley.length).forEach((bullet, i) => {
        bullet.mover.launch(volley[i]);
        bullet.ticksLeft = LIFE;
      });
      update();
    },
    proof: () => ({
      bullets: living().length,
      places: sumOf(living(), ({ mover }) => mover.transform.pos.x + mover.transform.pos.y),
    }),
  };
}
