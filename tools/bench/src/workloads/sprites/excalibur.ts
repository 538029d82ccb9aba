import * as ex from 'excalibur';
import { startExcalibur } from '../../peers/excalibur';
import { sumOf, type Trial } from '../trial';
import { createFlock, fly, SIDE, SPRITE_SIDE, TINTS } from './flock';
import { drawingTrial, whiteSquare } from './picture';

/** Drawn straight on the graphics context, Excalibur's quickest way, with no entity for any. */
export async function createTrial(n: number): Promise<Trial> {
  const { engine, scene, step } = await startExcalibur({
    width: SIDE,
    height: SIDE,
    backgroundColor: ex.Color.Black,
    antialiasing: false,
    snapToPixel: false,
    useDrawSorting: false,
  });
  const square = whiteSquare();
  const colors = TINTS.map((tint) => ex.Color.fromRGB(tint >> 16, (tint >> 8) & 255, tint & 255));
  const flock = createFlock(n);
  const { x, y, angle } = flock;

  scene.onPostDraw = (context): void => {
    for (let i = 0; i < n; i++) {
      fly(flock, i);
      context.save();
      context.translate(x[i], y[i]);
      context.rotate(angle[i]);
      context.tint = colors[i % colors.length];
      context.drawImage(square, -SPRITE_SIDE / 2, -SPRITE_SIDE / 2);
      context.restore();
    }
  };
  return drawingTrial(engine.canvas, step, () => sumOf(x.keys(), (i) => x[i] + y[i] + angle[i]));
}
