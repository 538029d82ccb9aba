import { ellipsePath, fillPath, strokePath } from '@playhead/render';
import { allRound, type Brush, blob, dot } from '../brush';

/** A see-through body, as a dark-field lamp shows it: all outline. */
export function membrane(brush: Brush, color: string, radiusAt: (angle: number) => number): void {
  const wall = blob(radiusAt);
  fillPath(brush, wall, `${color}20`);
  strokePath(brush, wall, color, 1.5);
}

/** A spiny glass ball. */
export function radiolarian(brush: Brush, color: string): void {
  membrane(brush, color, () => 28);
  allRound(brush, 14, (index) => {
    strokePath(brush, `M28 0H${index % 2 ? 42 : 56}`, color, 1);
    strokePath(brush, ellipsePath(20, 4, 3), color, 0.8);
  });
  membrane(brush, color, (angle) => 11 + Math.cos(7 * angle));
}

/** A ribbed boat. */
export function boatDiatom(brush: Brush, color: string): void {
  strokePath(brush, 'M-56 0Q0-36 56 0Q0 36-56 0M-46 0H-6M6 0H46', color, 1.5);
  for (let x = -40; x <= 40; x += 5) {
    const height = 15 * (1 - (x / 54) ** 2);
    strokePath(brush, `M${x} 4V${height}M${x} -4V${-height}`, `${color}a0`, 0.8);
  }
  dot(brush, 0, 0, 2.5, color);
}

/** A dotted triangle. */
export function starDiatom(brush: Brush, color: string): void {
  membrane(brush, color, (angle) => 38 + 9 * Math.cos(3 * angle));
  membrane(brush, color, (angle) => 32 + 8 * Math.cos(3 * angle));
  allRound(brush, 15, (index) => {
    const reach = 28 + 8 * Math.cos((index * 6 * Math.PI) / 15);
    for (let x = 8; x < reach; x += 6) dot(brush, x, 0, x / 20 + 0.4, `${color}c0`);
  });
}

/** A globe with its daughters inside. */
export function volvox(brush: Brush, color: string): void {
  membrane(brush, color, () => 44);
  allRound(brush, 36, (index) => {
    strokePath(brush, 'M44 0q3-2 6 1', color, 0.7);
    dot(brush, 39 - (index % 3) * 3, 0, 1, color);
  });
  allRound(brush, 4, (index) => {
    const circle = dot(brush, 16 + index, 0, 6 + index * 1.5, `${color}40`);
    strokePath(brush, circle, color, 1);
  });
}
