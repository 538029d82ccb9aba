import { playerColor } from '@playhead/core';
import { fillPath, strokePath } from '../painting/paint';
import { drawn } from '../texture/drawn';
import type { TextureSource } from '../texture/texture-source';

const INK = '#0b0d1a';
/** A round head on a point, which is at (0, 16). */
const PIN = 'M0 16L-6.5 6.9A12 12 0 1 1 6.5 6.9z';

/**
 * A pin in a player's colour that bears their number, counted from 1 as people count, so that it reads
 * without colour too. It is 28 units wide and points down at its anchor.
 */
export function playerMarker(
  player: number,
  { font = 'sans-serif' }: { readonly font?: string } = {},
): TextureSource {
  return drawn(
    { width: 28, height: 36, anchor: { x: 0.5, y: 34 / 36 }, detail: 1.5 },
    (context) => {
      strokePath(context, PIN, INK, 3);
      fillPath(context, PIN, playerColor(player));
      context.font = `700 18px ${font}`;
      context.textAlign = 'center';
      context.fillStyle = INK;
      const text = String(player + 1);
      context.fillText(text, 0, context.measureText(text).actualBoundingBoxAscent / 2 - 3);
    },
  );
}
