import { createRandom, polar, TAU } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, strokePath } from '@playhead/render';
import { DISH_RADIUS } from '../../../sim/tuning';
import { FONT, palette } from '../../palette';
import { allRound, type Brush, dot, fillBand } from '../brush';
import type { DishLook } from './look';

/** The outside of the glass wall, and of the metal ring that bears the scale. */
const WALL = DISH_RADIUS + 13;
const RING = DISH_RADIUS + 44;
/** The alphas across the glow outside the ring, and across that of an edge of glass. A blur would cost far more. */
const RING_GLOW = ['3c', '20', '0e', '04', '00'];
const GLASS_GLOW = ['00', '05', '12', '19', '12', '05', '00'];

function paintRing(brush: Brush, { glass, glow, metal: shades }: DishLook): void {
  const ring = ellipsePath(0, 0, RING);
  const metal = brush.createLinearGradient(-RING, -RING, RING, RING);
  for (const [index, color] of shades.entries()) {
    metal.addColorStop(index / 3, color);
  }

  fillBand(
    brush,
    RING - 1,
    RING + 38,
    RING_GLOW.map((alpha) => glow + alpha),
  );
  strokePath(brush, ellipsePath(0, 0, (DISH_RADIUS + RING) / 2), metal, RING - DISH_RADIUS);
  strokePath(brush, ring, `${glass}55`, 1.5);

  brush.font = `600 11px ${FONT}`;
  brush.textAlign = 'center';
  brush.fillStyle = `${glass}c0`;
  // A numbered mark each 30 degrees: the width at which a colony bursts.
  allRound(brush, 180, (index) => {
    const isMajor = index % 15 === 0;
    const length = isMajor ? 11 : index % 5 === 0 ? 8 : 4;
    strokePath(
      brush,
      `M0 ${-WALL - 4}v${-length}`,
      `${glass}${isMajor ? 'e0' : '70'}`,
      isMajor ? 2 : 1,
    );
    if (!isMajor) return;
    brush.translate(0, -WALL - 22);
    if (index > 45 && index < 135) brush.rotate(Math.PI);
    brush.fillText(`${index * 2}`, 0, 4);
  });
}

function paintAgar(brush: Brush, { glass, agar }: DishLook): void {
  dot(brush, 0, 0, WALL, palette.dark);
  fillRadial(
    brush,
    DISH_RADIUS,
    [0, 0.35, 0.7, 0.9, 1].map((share, index) => [share, agar[index]] as const),
  );
  const random = createRandom(1, 'agar');
  for (let speck = 0; speck < 500; speck++) {
    const { x, y } = polar(random.angle(), DISH_RADIUS * Math.sqrt(random.range(0, 0.98)));
    const side = random.range(0.5, 1.8);
    brush.fillStyle = glass + random.pick(['18', '28', '48']);
    brush.fillRect(x, y, side, side);
  }
}

function paintGlass(brush: Brush, { glass, glow }: DishLook): void {
  const middle = (DISH_RADIUS + WALL) / 2;
  strokePath(brush, ellipsePath(0, 0, middle), `${glass}38`, WALL - DISH_RADIUS);
  for (const radius of [DISH_RADIUS, WALL]) {
    fillBand(
      brush,
      radius - 16,
      radius + 16,
      GLASS_GLOW.map((alpha) => glow + alpha),
    );
    strokePath(brush, ellipsePath(0, 0, radius), `${glass}d0`, 1.8);
  }
  // The lamp's reflections, built up in layers so that their ends taper.
  for (const [turns, width] of [
    [0.625, 0.55],
    [0.125, 0.35],
  ]) {
    for (let layer = 1; layer <= 10; layer++) {
      const gleam = new Path2D();
      const half = (width * layer) / 10;
      gleam.arc(0, 0, middle, turns * TAU - half, turns * TAU + half);
      strokePath(brush, gleam, '#ffffff26', 8 - layer / 2);
    }
  }
}

/** The side of the square that {@link paintDish} fills. */
export const DISH_SIZE = 2 * RING + 100;

/** The glass dish in its graduated ring. */
export function paintDish(brush: Brush, look: DishLook): void {
  paintRing(brush, look);
  paintAgar(brush, look);
  brush.save();
  brush.clip(ellipsePath(0, 0, DISH_RADIUS));
  look.paintFloor(brush);
  brush.restore();
  paintGlass(brush, look);
}

/** The lamp's light on the stage, which falls away to a vignette. It fills a square of 256. */
export function paintLamplight(brush: Brush, { lamp }: DishLook): void {
  fillRadial(brush, 182, [
    [0.25, lamp[0]],
    [0.5, lamp[1]],
    [0.75, lamp[2]],
    [1, palette.dark],
  ]);
}

/** Fades the edge of what is painted round a dish into the lamplight. */
export function fadeEdge(brush: Brush, radius: number): void {
  const corners = new Path2D(`M${-radius} ${-radius}V${radius}H${radius}V${-radius}z`);
  corners.addPath(ellipsePath(0, 0, radius - 3));
  brush.globalCompositeOperation = 'destination-out';
  fillBand(brush, 0.68 * radius, radius, ['#0000', '#000']);
  fillPath(brush, corners, '#000');
  brush.globalCompositeOperation = 'source-over';
}
