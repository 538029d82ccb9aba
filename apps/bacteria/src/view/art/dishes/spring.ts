import { createRandom, polar } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, strokePath } from '@playhead/render';
import { type Brush, blob, dot } from '../brush';
import type { DishLook } from './look';
import { membrane } from './plankton';

/** The mats of heat-loving life round a spring, from the cool outside in. */
const TERRACES = [
  '#35140d',
  '#4d1b0e',
  '#6b230e',
  '#8c2f0d',
  '#b0420d',
  '#d05c10',
  '#e87f18',
  '#f2a828',
  '#e6cb48',
  '#8fc45a',
  '#2fae96',
];

/** A shoreline with scallops. `step` makes each one different. */
function shore(radius: number, step: number, roughness: number): Path2D {
  return blob((angle) => {
    const bays = Math.sin(3 * angle + step * 0.5) + 0.7 * Math.sin(7 * angle + step * 1.9);
    const scallops = Math.abs(Math.sin((9 + (step % 4)) * angle + step));
    return radius + roughness * (bays + 1.3 * scallops);
  }, 480);
}

function paintVent(brush: Brush, size: number): void {
  ['#3a140a', '#f6dfb0', '#e9b93a', '#38b89c', '#0d6a86'].forEach((color, step) => {
    const radius = size * (1 - 0.13 * step);
    fillPath(
      brush,
      blob((angle) => radius * (1 + 0.08 * Math.sin(3 * angle + size + step))),
      color,
    );
  });
  strokePath(brush, ellipsePath(-size / 8, -size / 8, size / 7), '#ffffffa0', 1.5);
}

function paintTerraces(brush: Brush): void {
  const random = createRandom(1, 'spring');
  TERRACES.forEach((color, step) => {
    const left = 1 - step / (TERRACES.length - 1);
    const edge = shore(358 + 300 * left + 160 * left ** 3, step, 5 + 15 * left);
    strokePath(brush, edge, '#1c060228', 26);
    strokePath(brush, edge, '#1c060250', 11);
    fillPath(brush, edge, color);
    strokePath(brush, edge, '#ffe9c080', 2);
  });
  for (let grain = 0; grain < 1400; grain++) {
    const { x, y } = polar(random.angle(), random.range(360, 800));
    dot(brush, x, y, random.range(0.8, 3), random.pick(['#ffe9c048', '#2a0c0440']));
  }
  for (let vent = 0; vent < 15; vent++) {
    const { x, y } = polar(vent * 2.4, 470 + vent * 17);
    brush.save();
    brush.translate(x, y);
    paintVent(brush, random.range(20, 46));
    brush.restore();
  }
}

function paintDepths(brush: Brush): void {
  for (let step = 0; step < 7; step++) {
    const edge = shore(235 - step * 33, step, 8 - step);
    fillPath(brush, edge, '#2fe0c00a');
    strokePath(brush, edge, '#8affe024', 1.5);
  }
  fillRadial(brush, 60, [
    [0, '#9fffe838'],
    [1, '#9fffe800'],
  ]);
}

function spirillum(brush: Brush, color: string): void {
  const coil = 'M-48 0q8-22 16 0t16 0t16 0t16 0t16 0t16 0';
  strokePath(brush, coil, `${color}50`, 8);
  strokePath(brush, coil, color, 2);
}

function bubble(brush: Brush, color: string): void {
  membrane(brush, color, () => 26);
  strokePath(brush, 'M-18-4q2-12 14-14', color, 3);
}

/** A hot spring, in its terraces of orange and yellow. */
export const spring: DishLook = {
  glass: '#ffe2b0',
  glow: '#ffab4a',
  lamp: ['#8c2f0d', '#4d1b0e', '#26100c'],
  agar: ['#0a4a48', '#07373a', '#052226', '#041517', '#0c3a34'],
  metal: ['#8a4a22', '#47210f', '#24100a', '#5c2e14'],
  floaters: [
    ['#fff4dc', bubble],
    ['#ffe9a8', spirillum],
  ],
  crowd: 12,
  weather: { speck: 'bubble', tint: '#fff4dc', count: 22, speed: [2, 10], gravity: -16 },
  paintFloor: paintDepths,
  paintSurround: paintTerraces,
};
