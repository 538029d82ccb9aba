// The editor draws a level on a plain canvas, with the pictures that the game bakes into textures.

import type { Vector } from '@playhead/core';
import { ellipsePath, strokePath } from '@playhead/render';
import { boundsOf, GRUMP_RADIUS, holdersOf, planksOf } from '../../sim/format/geometry';
import type { Level } from '../../sim/format/level';
import { EXTENT, type Piece, type PieceOf } from '../../sim/format/pieces';
import type { WorldName } from '../../sim/kinds';
import { knollOf } from '../../sim/levels/levels';
import { SLING_HEIGHT, SLING_X } from '../../sim/sling';
import { paintBackdrop } from '../../view/art/backdrop';
import { blockPicture, bumperPicture } from '../../view/art/blocks';
import { BOLT, fixtureOf, GATES, KNOT, paintRope, pathThrough } from '../../view/art/fixtures';
import { grumpPicture } from '../../view/art/grumps';
import { groundOf, landMural } from '../../view/art/land';
import { LOOKS, SOILS } from '../../view/art/looks';
import { type Context, glue, type Picture, placed, stamp } from '../../view/art/paper';
import { SLING_PICTURE } from '../../view/art/props';
import { painted } from '../../view/pages/dom';
import { palette } from '../../view/palette';
import { DEPTHS, moved } from './edits';

/** The part of the world that the backdrop covers, beyond the level's sides and above its top. */
const MARGIN = 400;
/** Dragging a corner of land makes a new picture at each step, so old ones must go. */
const MOST_CACHED = 120;

/** Draws levels, and keeps each picture that it has painted. */
export class Painter {
  private readonly cache = new Map<string, HTMLCanvasElement>();

  /** `scale` is the pixels to a world unit with which pictures are kept. */
  constructor(private readonly scale: number) {}

  /** The sky, the hills, the ground and the sling. */
  drawPlace(context: Context, level: Level): void {
    const { world, knoll } = level;
    const [width, height] = [level.width + 2 * MARGIN, EXTENT.height + MARGIN / 2];
    const [look] = LOOKS[world];
    glue(context, 'M-9999 0h19999v-9999H-9999Z', look.sky[0]);
    glue(context, 'M-9999 0h19999v9999H-9999Z', SOILS[world].deeps[0]);
    const paint = (on: Context): void =>
      placed(on, { x: -width / 2, y: height / 2 }, () => paintBackdrop(on, look, width, height));
    this.draw(
      context,
      `${world} ${width}`,
      { width, height, detail: 0.5, paint },
      { x: level.width / 2, y: -height / 2 },
    );
    this.drawLand(context, knollOf(level), world);
    this.draw(context, 'sling', SLING_PICTURE, { x: SLING_X, y: -knoll - SLING_HEIGHT });
  }

  drawGround(context: Context, { world, width }: Level): void {
    const tile = groundOf(SOILS[world]);
    for (let x = 0; x < width + 2 * MARGIN; x += tile.width - 2) {
      this.draw(context, `ground ${world}`, tile, {
        x,
        y: (0.5 - (tile.anchor?.y ?? 0)) * tile.height,
      });
    }
  }

  drawPieces(context: Context, pieces: readonly Piece[], world: WorldName, hasFrames = true): void {
    for (const piece of pieces) {
      const fixture = (hasFrames || piece.kind !== 'hinge') && fixtureOf(piece, pieces);
      if (fixture) stamp(context, fixture, fixture);
    }
    for (const kind of [...DEPTHS].reverse()) {
      for (const piece of pieces) if (piece.kind === kind) this.drawPiece(context, piece, world);
    }
  }

  private drawPiece(context: Context, piece: Piece, world: WorldName): void {
    const grump = (at: Vector, hasWings: boolean, shield = 0): void =>
      this.draw(
        context,
        `${world} ${hasWings} ${shield}`,
        grumpPicture(world, hasWings, shield),
        at,
      );
    if (piece.kind === 'land') this.drawLand(context, piece, world);
    else if (piece.kind === 'block') this.drawBlock(context, piece);
    else if (piece.kind === 'grump')
      grump({ x: piece.x, y: piece.y - GRUMP_RADIUS }, false, piece.shield);
    else if (piece.kind === 'flier') grump(piece.points[0], true, piece.shield);
    else if (piece.kind === 'hinge') this.draw(context, 'bolt', BOLT, piece);
    else if (piece.kind === 'bumper') {
      const { length, angle, points } = piece;
      this.draw(context, `bumper ${length}`, bumperPicture(length), { ...points[0], angle });
    } else if (piece.kind === 'bridge') {
      const { planks, pins } = planksOf(piece);
      for (const plank of planks) this.drawBlock(context, plank);
      for (const pin of pins) this.draw(context, 'bolt', BOLT, pin);
    } else if (piece.kind === 'gates') {
      for (const [i, at] of piece.points.entries()) this.draw(context, `gate ${i}`, GATES[i], at);
    } else if (piece.kind === 'rope') {
      paintRope(context, pathThrough(piece.points));
      for (const at of piece.points) this.draw(context, 'knot', KNOT, at);
    }
  }

  private drawBlock(context: Context, block: PieceOf<'block'>): void {
    const { material, form, width, height } = block;
    this.draw(context, [material, form, width, height].join(), blockPicture(block), block);
  }

  /** Its picture goes by its shape and its height, so a move sideways paints nothing anew. */
  private drawLand(context: Context, land: PieceOf<'land'>, world: WorldName): void {
    const { left } = boundsOf(land);
    const { points } = moved(land, { x: -left, y: 0 }) as PieceOf<'land'>;
    const picture = landMural(points, SOILS[world]);
    this.draw(context, world + JSON.stringify(points), picture, {
      x: picture.x + left,
      y: picture.y,
    });
  }

  private draw(
    context: Context,
    key: string,
    picture: Picture,
    { x, y, angle }: Vector & { angle?: number },
  ): void {
    const { width, height, detail = 1, paint } = picture;
    const canvas =
      this.cache.get(key) ??
      painted(width, height, this.scale * Math.min(1, detail), (on) =>
        placed(on, { x: width / 2, y: height / 2 }, () => paint(on)),
      );
    this.cache.delete(key);
    this.cache.set(key, canvas);
    if (this.cache.size > MOST_CACHED) this.cache.delete([...this.cache.keys()][0]);
    placed(context, { x, y, angle }, () =>
      context.drawImage(canvas, -width / 2, -height / 2, width, height),
    );
  }
}

/** Flags each rope and hinge that holds nothing, which the game would leave out. */
export function markLooseTies(context: Context, pieces: readonly Piece[], pixel: number): void {
  for (const piece of pieces) {
    if (piece.kind !== 'rope' && piece.kind !== 'hinge') continue;
    if (Math.max(...holdersOf(pieces, piece)) >= 0) continue;
    const at = piece.kind === 'rope' ? piece.points[0] : piece;
    placed(context, { x: at.x + 15 * pixel, y: at.y - 15 * pixel, scale: pixel }, () => {
      glue(context, ellipsePath(0, 0, 9), '#e8443f');
      strokePath(context, 'M0-5V1M0 5v.1', '#fff', 2.6);
    });
  }
}

/** A box round the chosen pieces, and a handle on each point that can be dragged. */
export function markChosen(context: Context, chosen: readonly Piece[], pixel: number): void {
  for (const piece of chosen) {
    if ('points' in piece) {
      for (const { x, y } of piece.points) {
        glue(context, ellipsePath(x, y, 9 * pixel), `${palette.gold}d0`);
        strokePath(context, ellipsePath(x, y, 9 * pixel), palette.ink, 2 * pixel);
      }
      continue;
    }
    const { left, right, top, bottom } = boundsOf(piece);
    const pad = piece.kind === 'hinge' ? 14 : 4;
    const box = `M${left - pad} ${top - pad}H${right + pad}V${bottom + pad}H${left - pad}Z`;
    strokePath(context, box, palette.ink, 5 * pixel);
    strokePath(context, box, palette.gold, 2.5 * pixel);
  }
}
