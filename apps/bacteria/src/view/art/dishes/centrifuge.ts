import { ellipsePath, fillPath, fillRadial, strokePath, verticalGradient } from '@playhead/render';
import { allRound, type Brush, dot, inQuarters } from '../brush';
import type { DishLook } from './look';

const SAMPLES = ['#ff5cae', '#38d9ff', '#ffc93c', '#9d7bff', '#3cf0b0', '#ff8a50'];
const TUBES = 18;

function paintTube(brush: Brush, index: number): void {
  const color = SAMPLES[index % SAMPLES.length];
  const level = 455 + ((index * 37) % 60);
  fillPath(brush, 'M392-40H600a40 40 0 0 1 0 80H392z', '#0b0a24');
  strokePath(brush, 'M392-40H600a40 40 0 0 1 0 80H392z', '#8f8ce870', 2);
  fillRadial(
    brush,
    75,
    [
      [0, `${color}60`],
      [1, `${color}00`],
    ],
    { x: 570, y: 0 },
  );
  const tube = 'M420-26H598a26 26 0 0 1 0 52H420z';
  fillPath(brush, tube, '#bcc8ff24');
  const fluid = verticalGradient(brush, -26, 26, [
    [0, `${color}90`],
    [0.4, color],
    [1, `${color}70`],
  ]);
  fillPath(brush, `M${level} -22H598a22 22 0 0 1 0 44H${level}q8-22 0-44z`, fluid);
  fillPath(brush, 'M590-22h8a22 22 0 0 1 0 44h-8z', '#12082880');
  for (let x = level + 22; x < 585; x += 19) dot(brush, x, ((x * 7) % 26) - 10, 2.6, '#ffffff80');
  strokePath(brush, tube, '#e4e8ff', 2);
  strokePath(brush, 'M436-16H590', '#ffffffa0', 3.5);
  for (let x = 450; x < 590; x += 20) strokePath(brush, `M${x} 25v-9`, '#ffffffa0', 1.5);
  fillPath(brush, 'M400-31h28v62h-28z', '#dfe3f7');
  strokePath(brush, 'M407-28v56M414-28v56M421-28v56', '#7c80b0', 2);
}

function paintBolt(brush: Brush, x: number): void {
  strokePath(brush, dot(brush, x, 0, 9, '#a9abdc'), '#14123a', 2);
  strokePath(brush, `M${x - 4} -4l8 8`, '#14123a', 2.5);
}

function paintDrum(brush: Brush): void {
  fillRadial(brush, 850, [
    [0.4, '#5b56b4'],
    [0.6, '#37337f'],
    [0.78, '#26225e'],
    [0.785, '#0d0b2a'],
    [1, '#15123c'],
  ]);
  for (let radius = 384; radius < 660; radius += 7) {
    strokePath(brush, ellipsePath(0, 0, radius), radius % 3 ? '#ffffff0a' : '#00000018', 2);
  }
  strokePath(brush, ellipsePath(0, 0, 664), '#a5a2ff', 4);
}

function paintRotor(brush: Brush): void {
  inQuarters(brush, 850, paintDrum);
  allRound(brush, TUBES, (index) => {
    paintTube(brush, index);
    brush.rotate(Math.PI / TUBES);
    paintBolt(brush, 480);
    paintBolt(brush, 630);
    strokePath(brush, 'M536-8l14 12l14-12M536 6l14 12l14-12', '#b9b6ff70', 3);
  });
  allRound(brush, 54, () => strokePath(brush, 'M696-18v36', '#6fe4ff', 7));
  strokePath(brush, ellipsePath(0, 0, 361), '#ffc93c', 26);
  allRound(brush, 48, () => fillPath(brush, 'M348-18L374-4V20L348 5z', '#14123a'));
}

function paintHub(brush: Brush): void {
  allRound(brush, 9, () => {
    fillPath(brush, 'M40 0Q170-30 290-150L310-90Q170 10 40 14z', '#9d8cff10');
    strokePath(brush, 'M40 0Q170-30 290-150', '#b9b0ff28', 1.5);
  });
  for (const radius of [14, 40]) strokePath(brush, ellipsePath(0, 0, radius), '#b9b0ff40', 2);
  allRound(brush, 6, () => dot(brush, 27, 0, 3, '#b9b0ff40'));
}

/** The rotor of a centrifuge, with its ring of test tubes. */
export const centrifuge: DishLook = {
  glass: '#d4ccff',
  glow: '#8f7bff',
  lamp: ['#37337f', '#1c1850', '#100d30'],
  agar: ['#2a2270', '#1b1650', '#0e0b2e', '#08071c', '#1e1858'],
  metal: ['#4a4790', '#1e1c4a', '#0e0d28', '#2c2a62'],
  floaters: [],
  crowd: 0,
  weather: { speck: 'spark', tint: '#d4ccff', count: 14, speed: [20, 50] },
  paintFloor: paintHub,
  paintSurround: paintRotor,
};
