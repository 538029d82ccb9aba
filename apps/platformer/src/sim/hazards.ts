// What touches what, on plain data: the systems and the bot both ask here.

import { modulo, type TileGrid, tileAt, type Vector } from '@playhead/core';
import type { Character } from '@playhead/physics';
import { SPIKES, VENT } from './cave/terrain';
import { TILE, type Tuned } from './tuning';

/** The part of its tile in which spikes hurt: a little less than is drawn. */
const SPIKE = { width: 8, height: 6 };
const JET = { width: 6, height: 3 * TILE };
const SPRING_SIZE = { width: 6, height: 4 };

export function overlaps(
  beagle: Character,
  place: Vector,
  size: { readonly width: number; readonly height: number },
): boolean {
  return (
    Math.abs(beagle.x - place.x) < (beagle.width + size.width) / 2 &&
    Math.abs(beagle.y - place.y) < (beagle.height + size.height) / 2
  );
}

/** What a vent is doing. Its column sets it apart from its neighbours. */
export function ventAt(column: number, time: number, tuning: Tuned): 'quiet' | 'warning' | 'jet' {
  const { quiet, warning, jet } = tuning.features.ventCycle;
  const phase = modulo(time + column * 0.37, quiet + warning + jet);
  return phase < quiet ? 'quiet' : phase < quiet + warning ? 'warning' : 'jet';
}

/** The middle of the spikes or the jet that a beagle is in, if any. */
export function hazardAt(
  grid: TileGrid,
  beagle: Character,
  time: number,
  tuning: Tuned,
): Vector | undefined {
  const { x, y, width, height } = beagle;
  const cell = (length: number): number => Math.floor(length / TILE);
  for (let column = cell(x - width / 2); column <= cell(x + width / 2); column++) {
    for (let row = cell(y - height / 2); row <= cell(y + height / 2 + JET.height); row++) {
      const tile = tileAt(grid, column, row);
      const isJet = tile === VENT && ventAt(column, time, tuning) === 'jet';
      if (!isJet && tile !== SPIKES) continue;
      const size = isJet ? JET : SPIKE;
      const centre = { x: (column + 0.5) * TILE, y: (row + 1) * TILE - size.height / 2 };
      if (overlaps(beagle, centre, size)) return centre;
    }
  }
  return undefined;
}

/** Whether a beagle steps or comes down on the spring in the cell with this centre. */
export function isOnSpring(beagle: Character, { x, y }: Vector): boolean {
  const pad = { x, y: y + (TILE - SPRING_SIZE.height) / 2 };
  return beagle.speedY >= 0 && overlaps(beagle, pad, SPRING_SIZE);
}
