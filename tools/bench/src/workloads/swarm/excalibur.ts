import * as ex from 'excalibur';
import { AfterMotion, Mover, startExcalibur } from '../../peers/excalibur';
import { sumOf, type Trial } from '../trial';
import type { Field } from './circles';

/** Passive bodies, which report contacts and are not pushed apart, on a hash grid sized to suit. */
export async function createTrial({ side, circles }: Field): Promise<Trial> {
  const { engine, scene, update } = await startExcalibur({
    physics: {
      sparseHashGrid: { size: 32 },
      continuous: { checkForFastBodies: false },
      bodies: { canSleepByDefault: false },
    },
  });
  const movers = circles.map((circle) => {
    const mover = new Mover().launch(circle);
    mover.addComponent(new ex.BodyComponent({ type: ex.CollisionType.Passive }));
    mover.addComponent(new ex.ColliderComponent(new ex.CircleCollider({ radius: circle.radius })));
    scene.add(mover);
    return mover;
  });

  scene.world.add(
    new AfterMotion(() => {
      for (const { transform } of movers) {
        const { x, y } = transform.pos;
        if (x >= 0 && x < side && y >= 0 && y < side) continue;
        transform.pos.setTo(x - side * Math.floor(x / side), y - side * Math.floor(y / side));
      }
    }),
  );

  return {
    tick: update,
    proof: () => ({
      places: sumOf(movers, ({ transform }) => transform.pos.x + transform.pos.y),
      pairsOffTheSeam: engine.stats.currFrame.physics.collisions,
    }),
  };
}
