import { clamp, Position, type ReadonlyWorld } from '@playhead/core';
import { Enemy } from '../sim/components';
import type { Level } from '../sim/format/level';
import { placesOf } from '../sim/format/pieces';
import { levelOf } from '../sim/levels/levels';
import { Round, startingAmmo } from '../sim/round';
import { launchVelocity } from '../sim/sling';
import { Tuning } from '../sim/tuning';

/** How much of the world an upright screen shows across. At most, a grump is a sixteenth of it. */
const FRAME = { least: 560, most: 770 };
/** Room between the middle of the outermost piece and the edge of the screen. */
const MARGIN = 45;

/** How far up the highest piece is. */
export function heightOf({ pieces }: Level): number {
  return pieces.reduce((most, piece) => Math.max(most, ...placesOf(piece).map(({ y }) => -y)), 1);
}

/** Where a star that is let go now would come down to the height of its sling. */
function landingOf(world: ReadonlyWorld): number | undefined {
  const { loaded } = world.resource(Round);
  if (!loaded) return undefined;
  const { x, y } = launchVelocity(world, loaded);
  return loaded.x - (2 * x * y) / Math.max(1, world.tuning(Tuning).gravity);
}

/**
 * The part of a level that an upright screen shows: its middle and its width. It holds all that
 * a star could hit. Where that is too wide to read, it follows the aim, or waits at the first grump.
 */
export function targetFrame(world: ReadonlyWorld): { x: number; width: number } {
  const grumps = world.query(Enemy).map((grump) => world.get(grump, Position));
  const built = levelOf(world).pieces.flatMap((piece) =>
    piece.kind === 'land' ? [] : placesOf(piece),
  );
  const xs = [...built, ...grumps].map(({ x }) => x);
  const [left, right] = [Math.min(...xs) - MARGIN, Math.max(...xs) + MARGIN];
  // A star that splits must be seen early.
  const least = startingAmmo(world).includes('multi') ? FRAME.most : FRAME.least;
  const width = clamp(right - left + 2 * MARGIN, least, FRAME.most);
  const rightmost = right - width / 2;
  const wanted = landingOf(world) ?? Math.min(right, ...grumps.map(({ x }) => x)) + width / 4;
  return { x: clamp(wanted, Math.min(left + width / 2, rightmost), rightmost), width };
}
