import type { Point3, Space } from '@playhead/render';
import { Blasted } from '../sim/events';
import type { Stage } from './art/art';
import { SIGHT } from './marks';
import { drawObstacle, lookOf, type ObstacleLook } from './obstacles/obstacle';
import { palette } from './palette';

/** Metres ahead of the sphere, so many seconds after it is fired. */
function reachAt(seconds: number): number {
  return 26 * seconds + 110 * seconds * seconds;
}

/**
 * Returns what draws the special. The rules destroy every obstacle at once; here each one stands
 * until the wave gets to it, and is then given to `shatter`.
 */
export function createShockWave(
  stage: Stage,
  space: Space,
  shatter: (look: ObstacleLook) => void,
): (sphere: Point3, dt: number) => void {
  let waves: { age: number; doomed: ObstacleLook[] }[] = [];
  stage.on(Blasted, ({ obstacles }, world) => {
    waves.push({ age: 0, doomed: obstacles.map((obstacle) => lookOf(world, obstacle)) });
    stage.camera.shake(7, 0.35);
  });
  stage.onReset(() => {
    waves = [];
  });

  return (sphere, dt) => {
    for (const wave of waves) {
      wave.age += dt;
      const front = sphere.y - 1 - reachAt(wave.age);
      for (const look of wave.doomed) {
        if (look.y >= front) shatter(look);
        else drawObstacle(stage, space, look);
      }
      wave.doomed = wave.doomed.filter(({ y }) => y < front);
      for (let echo = 0; echo < 3; echo++) {
        const age = wave.age - 0.09 * echo;
        if (age < 0) break;
        const y = sphere.y - 1 - reachAt(age);
        const width = 3 + 15 * (1 - Math.exp(-7 * age)) + 14 * age;
        const x = sphere.x * Math.exp(-6 * age);
        const alpha = 1 / (1 + 1.3 * echo);
        space.billboard({ picture: stage.textures.dome, x, y, z: 0, width, alpha });
        const [from, to] = [-0.48, 0.48].map((side) => ({ x: x + side * width, y }));
        space.strip({ from, to, width: 0.5 + 5 * age, color: palette.cyan, alpha: 0.8 * alpha });
      }
    }
    waves = waves.filter(({ age }) => reachAt(age) < 1.3 * SIGHT);
  };
}
