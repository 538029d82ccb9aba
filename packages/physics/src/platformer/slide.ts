import { sweep, type Terrain } from '../tiles/terrain';
import type { Character } from './character';

/** Moves the character aside, by `limit` at most, if that clears its way along an axis. */
function slideRoundCorner(
  terrain: Terrain,
  character: Character,
  axis: 'x' | 'y',
  distance: number,
  side: number,
  limit: number,
): boolean {
  const { grid } = terrain;
  const other = axis === 'x' ? 'y' : 'x';
  const size = other === 'x' ? grid.tileWidth : grid.tileHeight;
  const half = (other === 'x' ? character.width : character.height) / 2;
  const back = (character[other] - grid[other] - side * half) / size;
  const shift = ((side > 0 ? Math.ceil(back) : Math.floor(back)) - back) * size;
  if (Math.abs(shift) > limit || sweep(terrain, character, other, shift) !== shift) return false;
  const before = character[other];
  character[other] += shift;
  if (sweep(terrain, character, axis, distance) === distance) return true;
  character[other] = before;
  return false;
}

/** Moves a character across, up to the first wall. In the air, a near miss of a ledge gets on it. */
export function moveAcross(
  terrain: Terrain | undefined,
  character: Character,
  distance: number,
  cornerSlide: number,
): void {
  const free = sweep(terrain, character, 'x', distance);
  const isDashing = character.dashLeft > 0;
  const slides = (side: number): boolean =>
    terrain !== undefined && slideRoundCorner(terrain, character, 'x', distance, side, cornerSlide);
  if (
    free === distance ||
    ((isDashing || character.isJumping) && slides(-1)) ||
    (isDashing && slides(1))
  ) {
    character.x += distance;
  } else {
    character.x += free;
    character.speedX = 0;
  }
}

/** Moves a character up, to the first ceiling, or round its corner unless it steers against that. */
export function moveUp(
  terrain: Terrain | undefined,
  character: Character,
  distance: number,
  cornerSlide: number,
  steering: number,
): void {
  const free = sweep(terrain, character, 'y', distance);
  const slides = (side: number): boolean =>
    terrain !== undefined &&
    side * steering >= 0 &&
    slideRoundCorner(terrain, character, 'y', distance, side, cornerSlide);
  if (free === distance || slides(-1) || slides(1)) {
    character.y += distance;
  } else {
    character.y += free;
    character.speedY = 0;
  }
}
