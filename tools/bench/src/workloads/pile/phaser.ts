import { startPhaser } from '../../peers/phaser';
import { DT, type Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, SUBSTEPS } from './bin';

/** Phaser's own copy of Matter, with bare bodies. */
export async function createTrial(n: number): Promise<Trial> {
  const bin = createBin(n);
  const matter = { gravity: { x: 0, y: GRAVITY / 1000 }, autoUpdate: false };
  const { scene } = await startPhaser({ physics: { default: 'matter', matter } });
  const add = (boxes: readonly Box[], isStatic: boolean): MatterJS.BodyType[] =>
    boxes.map(({ x, y, width, height }) =>
      scene.matter.add.rectangle(x, y, width, height, {
        isStatic,
        friction: FRICTION,
        frictionAir: 0,
      }),
    );
  add(bin.walls, true);
  const boxes = add(bin.boxes, false);
  return {
    tick(): void {
      for (let i = 0; i < SUBSTEPS; i++) scene.matter.step((1000 * DT) / SUBSTEPS);
    },
    proof: () => bin.proofOf(boxes.map(({ position }) => position)),
  };
}
