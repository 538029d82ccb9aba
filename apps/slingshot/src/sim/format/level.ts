import type { Vector } from '@playhead/core';
import * as v from 'valibot';
import { AMMO, type Ammo, WORLDS, type WorldName } from '../kinds';
import { boundsOf, GRUMP_RADIUS } from './geometry';
import { type Piece, PieceSchema, piecesOf, placesOf } from './pieces';

/** A level that fits the screen, and the widest that there can be. */
export const WIDTH = { usual: 1280, wide: 2300 };
/** Together they keep a level within the world's capacity, and its frames short. */
export const MOST = { pieces: 150, bridges: 4, overlaps: 400, ammo: 8, title: 40 };

/** A place to play in. */
export interface Level {
  readonly world: WorldName;
  /** The height of the hill that the sling stands on. */
  readonly knoll: number;
  readonly width: number;
  /** Multiplies the sling's speed. By default it is enough to reach the far side. */
  readonly power?: number;
  /** The places that the camera visits in the intro. */
  readonly tour?: readonly Vector[];
  readonly pieces: readonly Piece[];
}

/** One of the game's own thirty. */
export interface NumberedLevel extends Level {
  /** The kinds of its first stars, in turn. The rest are basic. */
  readonly specials?: readonly Ammo[];
  /** The shots that three stars allow. */
  readonly par: number;
}

/** One that a player has made. */
export interface CustomLevel extends Level {
  readonly title: string;
  /** Next first. */
  readonly ammo: readonly Ammo[];
}

/** Why a level is refused, where more can be said than the name of a wrong value. */
export const FLAWS = {
  tooManyPieces: `a level has at most ${MOST.pieces} pieces`,
  tooManyBridges: `a level has at most ${MOST.bridges} bridges`,
  crowded: `at most ${MOST.overlaps} pairs of pieces may overlap`,
  outside: 'a piece lies beyond the edge of the level',
  noGrumps: 'a level needs a grump',
};

function isInside({ width, pieces }: Level): boolean {
  return pieces.every(
    (piece) => piece.kind === 'land' || placesOf(piece).every(({ x }) => x <= width),
  );
}

/** Pieces that only touch, as in a wall, overlap by less than this. */
const TOUCHING = 2;

/** A flier and a bumper are larger than the line that they move along. */
function roomOf(piece: Piece): ReturnType<typeof boundsOf> {
  const { left, right, top, bottom } = boundsOf(piece);
  const reach =
    piece.kind === 'bumper' ? piece.length / 2 : piece.kind === 'flier' ? GRUMP_RADIUS : 0;
  return { left: left - reach, right: right + reach, top: top - reach, bottom: bottom + reach };
}

/** The pairs of solid pieces whose boxes overlap. Each pair is work for the physics, in every substep. */
function overlapsIn(level: Level): number {
  const boxes = piecesOf(level, 'block', 'grump', 'flier', 'bumper', 'land').map(roomOf);
  let count = 0;
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(0, i)) {
      const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      if (gap < -TOUCHING) count++;
    }
  }
  return count;
}

/** A level in the making, which may have no grump yet. */
export const DraftSchema = v.pipe(
  v.object({
    title: v.pipe(v.string(), v.maxLength(MOST.title)),
    world: v.picklist(WORLDS),
    knoll: v.pipe(v.number(), v.minValue(30), v.maxValue(300)),
    width: v.picklist([WIDTH.usual, WIDTH.wide]),
    ammo: v.pipe(v.array(v.picklist(AMMO)), v.minLength(1), v.maxLength(MOST.ammo)),
    pieces: v.pipe(
      v.custom<unknown[]>(Array.isArray),
      v.maxLength(MOST.pieces, FLAWS.tooManyPieces),
      v.array(PieceSchema),
    ),
  }),
  v.check((level) => piecesOf(level, 'bridge').length <= MOST.bridges, FLAWS.tooManyBridges),
  v.check((level) => overlapsIn(level) <= MOST.overlaps, FLAWS.crowded),
  v.check((level) => isInside(level), FLAWS.outside),
) as unknown as v.GenericSchema<CustomLevel>;

/** A run's start data: a level to play in place of a numbered one. */
export const CustomLevelSchema = v.pipe(
  DraftSchema,
  v.check((level) => piecesOf(level, 'grump', 'flier').length > 0, FLAWS.noGrumps),
);
