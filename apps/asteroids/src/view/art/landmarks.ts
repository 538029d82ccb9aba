// What each sky is known by. None has an outline, so that nobody takes it for something to shoot.

import { createRandom, polar, TAU, type Vector } from '@playhead/core';
import {
  ellipsePath,
  fillPath,
  fillRadial,
  polygonPath,
  strokePath,
  verticalGradient,
} from '@playhead/render';
import { glow } from './neon';
import { shade } from './planet';

/** World units to a pixel of a body's mottling, which is soft enough to be painted small. */
const MOTTLE_COARSENESS = 2;
/** The side of the picture that each blot of one colour is stamped from. */
const BLOT_SIDE = 32;

interface Blot extends Vector {
  readonly radius: number;
  readonly color: string;
}

function canvasOf(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.translate(side / 2, side / 2);
  return context;
}

/** Lays soft blots over a disc. A gradient for each would take several times as long. */
function mottle(
  context: CanvasRenderingContext2D,
  radius: number,
  strength: number,
  blots: readonly Blot[],
): void {
  const stamps = new Map<string, HTMLCanvasElement>();
  for (const color of new Set(blots.map((blot) => blot.color))) {
    const stamp = canvasOf(BLOT_SIDE);
    glow(stamp, [0, 0], BLOT_SIDE / 2, color, strength);
    stamps.set(color, stamp.canvas);
  }
  const layer = canvasOf((2 * radius) / MOTTLE_COARSENESS);
  layer.scale(1 / MOTTLE_COARSENESS, 1 / MOTTLE_COARSENESS);
  for (const { x, y, radius: reach, color } of blots) {
    layer.drawImage(
      stamps.get(color) as HTMLCanvasElement,
      x - reach,
      y - reach,
      2 * reach,
      2 * reach,
    );
  }
  context.save();
  context.clip(ellipsePath(0, 0, radius));
  context.imageSmoothingQuality = 'low';
  context.drawImage(layer.canvas, -radius, -radius, 2 * radius, 2 * radius);
  context.restore();
}

/** A moon of cracked ice. */
export function paintIceMoon(context: CanvasRenderingContext2D, radius: number): void {
  const random = createRandom(4, 'moon');
  const disc = ellipsePath(0, 0, radius);
  glow(context, [0, -0.2 * radius], 1.6 * radius, '#1fb9b0', 0.7);
  fillPath(context, disc, '#2f7f92');
  const blots = Array.from({ length: 130 }, () => ({
    ...polar(random.angle(), radius * Math.sqrt(random.range(0, 1))),
    radius: radius * random.range(0.05, 0.3),
    color: random.pick(['#a5eee8', '#0c3550', '#12506e']),
  }));
  mottle(context, radius, 0.4, blots);
  context.save();
  context.clip(disc);
  for (let i = 0; i < 70; i++) {
    let place = polar(random.angle(), radius * Math.sqrt(random.range(0, 1)));
    let angle = random.angle();
    const crack = Array.from({ length: 16 }, () => {
      angle += random.range(-0.45, 0.45);
      const step = polar(angle, radius / 26);
      place = { x: place.x + step.x, y: place.y + 0.55 * step.y };
      return place;
    });
    strokePath(
      context,
      polygonPath(crack, { isClosed: false }),
      random.pick(['#c9fff545', '#06263c70']),
      random.range(0.6, 2.2),
    );
  }
  context.restore();
  shade(context, radius, '#8ffff0');
}

/** Curtains of light that hang across the top of the sky. */
export function paintAurora(context: CanvasRenderingContext2D): void {
  const random = createRandom(8, 'aurora');
  context.save();
  context.globalCompositeOperation = 'lighter';
  for (const [base, phase] of [
    [-110, 0],
    [-10, 2.4],
  ]) {
    for (let x = -680; x < 680; x += 3) {
      const foot = base - 0.13 * x + 55 * Math.sin(x / 150 + phase) + 18 * Math.sin(x / 47 + phase);
      const height = 170 + 60 * Math.sin(x / 90 + phase) + random.range(0, 50);
      context.globalAlpha = 0.13 * (1.1 + Math.sin(x / 210 + 2 * phase)) * random.range(0.7, 1);
      context.fillStyle = verticalGradient(context, foot - height, foot + 14, [
        [0, '#5a3cff00'],
        [0.5, '#2a7fd060'],
        [0.9, '#2dffa0'],
        [1, '#2dffa000'],
      ]);
      context.fillRect(x, foot - height, 4, height + 14);
    }
  }
  context.restore();
}

/** A dying red sun, mottled, with loops of fire at its edge. */
export function paintRedSun(context: CanvasRenderingContext2D, radius: number): void {
  const random = createRandom(6, 'sun');
  glow(context, [0, 0], 2.6 * radius, '#ff3a14', 0.75);
  fillRadial(context, 1.22 * radius, [
    [0.8, '#ff7a2ab0'],
    [0.88, '#ff3a1440'],
    [1, '#ff3a1400'],
  ]);
  for (let loop = 0; loop < 11; loop++) {
    context.save();
    context.rotate((TAU * loop) / 11 + random.range(0, 0.3));
    const [reach, span] = [random.range(25, 95), random.range(18, 48)];
    for (let strand = 0; strand < 14; strand++) {
      const arch = ellipsePath(
        radius - 8,
        random.range(-5, 5),
        reach * random.range(0.7, 1),
        span * random.range(0.7, 1),
      );
      strokePath(context, arch, '#ff6a2a14', random.range(1, 9));
    }
    context.restore();
  }
  fillRadial(context, radius, [
    [0, '#4a0a0c'],
    [0.7, '#7c160e'],
    [0.94, '#c23a12'],
    [1, '#ff8a3a'],
  ]);
  const blots = Array.from({ length: 1100 }, (_, i) => ({
    ...polar(random.angle(), radius * Math.sqrt(random.range(0, 1))),
    radius: random.range(5, i < 40 ? 70 : 20),
    color: random.pick(['#ff6a1f', '#2a0308', '#2a0308']),
  }));
  mottle(context, radius, 0.33, blots);
}

/** A black hole, whose disc is seen edge on, and bent over the top of it. */
export function paintBlackHole(context: CanvasRenderingContext2D, radius: number): void {
  const random = createRandom(2, 'hole');
  function paintDisc(from: number, to: number, outer: number, flatness: number): void {
    context.save();
    context.globalCompositeOperation = 'lighter';
    context.scale(1, flatness);
    for (let orbit = 1.04 * radius; orbit < outer; orbit += 2) {
      const heat = 1 - (orbit - radius) / (outer - radius);
      context.strokeStyle = `hsl(${255 + 130 * heat ** 2} 85% ${38 + 24 * heat}% / ${heat * random.range(0.12, 0.42)})`;
      context.lineWidth = random.range(2, 5);
      context.beginPath();
      context.arc(0, 0, orbit, from, to);
      context.stroke();
    }
    context.restore();
  }
  context.save();
  context.rotate(0.26);
  glow(context, [0, 0], 4.2 * radius, '#5a22c8', 0.55);
  paintDisc(0, TAU, 1.6 * radius, 1);
  paintDisc(Math.PI, TAU, 4.6 * radius, 0.17);
  fillPath(context, ellipsePath(0, 0, radius), '#000');
  strokePath(context, ellipsePath(0, 0, radius), '#ffe0b080', 1.5);
  paintDisc(0, Math.PI, 4.6 * radius, 0.17);
  context.restore();
}
