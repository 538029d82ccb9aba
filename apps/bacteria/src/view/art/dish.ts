import { createRandom, polar, TAU } from '@playhead/core';
import { drawn, ellipsePath, fillPath, fillRadial, strokePath, withShadow } from '@playhead/render';
import { DISH_RADIUS } from '../../sim/tuning';
import { FONT, palette } from '../palette';
import { allRound, type Brush, dot } from './brush';

const { glass } = palette;

/** The outside of the glass wall, and of the metal ring that bears the scale. */
const WALL = DISH_RADIUS + 13;
const RING = DISH_RADIUS + 44;

function paintRing(brush: Brush): void {
  const ring = ellipsePath(0, 0, RING);
  const metal = brush.createLinearGradient(-RING, -RING, RING, RING);
  for (const [index, color] of ['#23465c', '#10222f', '#08131c', '#142b3a'].entries()) {
    metal.addColorStop(index / 3, color);
  }

  withShadow(brush, { color: '#2bb8ff70', blur: 30 }, () => fillPath(brush, ring, metal));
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

function paintAgar(brush: Brush): void {
  dot(brush, 0, 0, WALL, palette.dark);
  fillRadial(brush, DISH_RADIUS, [
    [0, '#0f4660'],
    [0.35, '#092c44'],
    [0.7, '#05172a'],
    [0.9, '#04101b'],
    [1, '#0b3147'],
  ]);
  const random = createRandom(1, 'agar');
  for (let speck = 0; speck < 500; speck++) {
    const { x, y } = polar(random.angle(), DISH_RADIUS * Math.sqrt(random.range(0, 0.98)));
    dot(brush, x, y, random.range(0.3, 1), `${glass}${random.pick(['18', '28', '48'])}`);
  }
}

function paintReticle(brush: Brush): void {
  for (const radius of [90, 180]) {
    strokePath(brush, ellipsePath(0, 0, radius), `${glass}14`, 1);
  }
  allRound(brush, 4, () => {
    strokePath(brush, 'M14 0H200', `${glass}20`, 1);
    for (let x = 18; x < 200; x += 18) strokePath(brush, `M${x} -3v6`, `${glass}30`, 1);
  });
}

function paintGlass(brush: Brush): void {
  const middle = (DISH_RADIUS + WALL) / 2;
  strokePath(brush, ellipsePath(0, 0, middle), `${glass}38`, WALL - DISH_RADIUS);
  for (const radius of [DISH_RADIUS, WALL]) {
    withShadow(brush, { color: '#4fd0ff', blur: 12 }, () =>
      strokePath(brush, ellipsePath(0, 0, radius), `${glass}d0`, 1.8),
    );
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

/** The glass dish in its graduated ring. */
export const dish = drawn({ width: 2 * RING + 100, height: 2 * RING + 100 }, (brush) => {
  paintRing(brush);
  paintAgar(brush);
  paintReticle(brush);
  paintGlass(brush);
});

/** The lamp's light on the stage, which falls away to a vignette. It is stretched to the screen. */
export const lamplight = drawn({ width: 256, height: 256, anchor: { x: 0, y: 0 } }, (brush) =>
  fillRadial(brush, 182, [
    [0.25, '#17688c'],
    [0.5, '#0d3559'],
    [0.75, '#0a1533'],
    [1, palette.dark],
  ]),
);

/** A red glow inside the rim, for when a burst is near. */
export const alarm = drawn({ width: 200, height: 200 }, (brush) =>
  fillRadial(brush, 100, [
    [0.6, `${palette.alarm}00`],
    [0.85, `${palette.alarm}20`],
    [1, `${palette.alarm}70`],
  ]),
);
