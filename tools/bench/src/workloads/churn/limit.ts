import { DT, sumOf, type Trial } from '../trial';
import { createGun, LIFE } from './gun';

export function createTrial(n: number): Trial {
  const nextVolley = createGun(n);
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(n));
  const ticksLeft = new Int32Array(n);
  let bullets = 0;
  return {
    tick(): void {
      let count = bullets;
      // Backwards, so that the bullet that fills a gap has had its turn.
      for (let i = count - 1; i >= 0; i--) {
        if (--ticksLeft[i] > 0) {
          x[i] += vx[i] * DT;
          y[i] += vy[i] * DT;
          continue;
        }
        count--;
        x[i] = x[count];
        y[i] = y[count];
        vx[i] = vx[count];
        vy[i] = vy[count];
        ticksLeft[i] = ticksLeft[count];
      }
      for (const shot of nextVolley()) {
        x[count] = shot.x + shot.vx * DT;
        y[count] = shot.y + shot.vy * DT;
        vx[count] = shot.vx;
        vy[count] = shot.vy;
        ticksLeft[count++] = LIFE;
      }
      bullets = count;
    },
    proof: () => ({ bullets, places: sumOf(x.subarray(0, bullets).keys(), (i) => x[i] + y[i]) }),
  };
}
