// Ropes, hinges, gates and wind, and the frames that hold them up.

import type { Vector } from '@playhead/core';
import { ellipsePath, strokePath } from '@playhead/render';
import { GATE_RADIUS, headingOf, holdersOf, WIND_WIDTH } from '../../sim/format/geometry';
import { type Piece, type PieceOf, spanOf } from '../../sim/format/pieces';
import { palette } from '../palette';
import { type Context, card, glow, glue, type Mural, mural, placed, square } from './paper';

/** The way in, and the way out. */
export const GATE_COLORS = ['#6fe8ff', '#ffb454'];
/** Frames are darker than any block, since a star flies past them. */
const FRAME = { face: '#4f3a5c', edge: '#30203f', light: '#6d5478' };

export function pathThrough(points: readonly Vector[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

export function paintRope(context: Context, path: string): void {
  strokePath(context, path, '#6e3524', 6.5);
  strokePath(context, path, '#f7e3b5', 3.6);
}

export const KNOT = square(18, (context) => paintRope(context, 'M-3 0a3 3 0 1 0 0-.1'), 2);

export const BOLT = square(
  22,
  (context) => {
    glue(context, ellipsePath(0, 0, 7.5), '#ffd95a', 1.5);
    strokePath(context, ellipsePath(0, 0, 7.5), '#6e3524', 2);
    strokePath(context, 'M-3-3 3 3', '#6e3524', 2);
  },
  2,
);

/** The way in is a dark whirl, and the way out a ring of rays. */
export const GATES = GATE_COLORS.map((color, i) =>
  square(
    170,
    (context) => {
      glow(context, 85, color);
      glue(context, ellipsePath(0, 0, GATE_RADIUS), i === 0 ? palette.night : '#fff3d970');
      for (let arm = 0; arm < 6; arm++) {
        context.rotate(Math.PI / 3);
        strokePath(context, i === 0 ? 'M5 0Q22-20 43 6' : 'M54 0h9', color, 4);
      }
      strokePath(context, ellipsePath(0, 0, GATE_RADIUS), palette.ink, 9);
      strokePath(context, ellipsePath(0, 0, GATE_RADIUS), color, 5);
    },
    2,
  ),
);

function paintWind(context: Context, points: readonly Vector[]): void {
  const length = spanOf(points);
  placed(context, { ...points[0], angle: headingOf(points) }, () => {
    placed(context, { x: length / 2, y: 0 }, () => {
      const stream = card(length + WIND_WIDTH, WIND_WIDTH, WIND_WIDTH / 2);
      glue(context, stream, '#7fe0f550');
      context.setLineDash([14, 12]);
      strokePath(context, stream, '#ffffffb0', 2.5);
    });
    for (let x = 20; x <= length + 10; x += 62) {
      const arrow = `M${x - 14} -26l24 26-24 26`;
      strokePath(context, arrow, '#2a7fb090', 11);
      strokePath(context, arrow, '#f2fdff', 5.5);
    }
  });
}

/** A mill's tower, or a hinge's trestle, from the ground up to the axle. */
function paintFrame(context: Context, { x, y, spin }: PieceOf<'hinge'>): void {
  const height = -y;
  const foot = Math.min(64, 14 + height / 8);
  placed(context, { x, y }, () => {
    if (spin) {
      const tower = `M-22 0H22L${foot} ${height}H${-foot}Z`;
      glue(context, tower, FRAME.face, 4);
      glue(context, 'M-32 6Q0-62 32 6Z', FRAME.light, 2);
      for (let down = 60; down < height - 30; down += 70) {
        glue(context, `M-7 ${down + 18}v-12a7 7 0 0 1 14 0v12Z`, '#ffd98a');
      }
      return;
    }
    let legs = `M${-foot} ${height}L0 0L${foot} ${height}`;
    for (let down = 70; down < height; down += 70) {
      legs += `M${(-foot * down) / height} ${down}H${(foot * down) / height}`;
    }
    strokePath(context, legs, FRAME.edge, 9);
    strokePath(context, legs, FRAME.light, 5);
  });
}

function paintTrack(context: Context, points: readonly Vector[]): void {
  context.setLineDash([0.1, 18]);
  strokePath(context, pathThrough(points), `${palette.cream}70`, 5);
}

function paintPosts(context: Context, points: readonly Vector[]): void {
  for (const { x, y } of points) {
    const post = `M${x} ${y + 24}v-52`;
    strokePath(context, post, '#6e3524', 12);
    strokePath(context, post, '#b56a35', 8);
    paintRope(context, `M${x - 5} ${y - 16}h10`);
  }
}

/** The part of a piece that never moves and stands behind the land, if it has one. */
export function fixtureOf(piece: Piece, pieces: readonly Piece[]): Mural | undefined {
  if (piece.kind === 'hinge') {
    const isFixed = Boolean(piece.spin) || holdersOf(pieces, piece)[1] < 0;
    const reach = [piece, { x: piece.x, y: 0 }];
    return isFixed ? mural(reach, 76, (context) => paintFrame(context, piece)) : undefined;
  }
  const painters = {
    wind: paintWind,
    bridge: paintPosts,
    bumper: paintTrack,
    flier: paintTrack,
    gates: paintTrack,
  };
  if (piece.kind === 'land' || piece.kind === 'rope' || !('points' in piece)) return undefined;
  const { kind, points } = piece;
  return mural(points, kind === 'wind' ? 70 : 36, (context) => painters[kind](context, points));
}
