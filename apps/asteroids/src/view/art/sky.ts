import { createRandom } from '@playhead/core';
import { drawn, type TextureSource } from '@playhead/render';
import { palette } from '../palette';
import { glow } from './neon';

/** Larger than the arena, so that a shake never shows its edge. */
const SKY = { width: 1340, height: 780 };

function paintPlanet(context: CanvasRenderingContext2D): void {
  const radius = 250;
  context.translate(470, 370);
  context.rotate(-0.32);
  glow(context, [0, 0], radius * 1.75, '#2457ff', 0.6);
  const body = context.createRadialGradient(-70, -260, 20, 0, -60, radius * 1.25);
  body.addColorStop(0, '#173a8a');
  body.addColorStop(0.45, '#0a1648');
  body.addColorStop(1, palette.space);
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = body;
  context.fill();
  context.strokeStyle = '#4f9dff66';
  context.lineWidth = 2;
  context.stroke();
  context.clip();
  context.strokeStyle = '#4f9dff1c';
  context.lineWidth = 1.2;
  for (let step = 1; step <= 5; step++) {
    context.beginPath();
    context.ellipse(0, 0, radius * Math.sin((step * Math.PI) / 12), radius, 0, 0, 2 * Math.PI);
    context.stroke();
    context.beginPath();
    context.ellipse(0, -radius - 30, step * 95, step * 56, 0, 0, Math.PI);
    context.stroke();
  }
}

export const nebula = drawn(SKY, (context) => {
  const random = createRandom(11);
  context.fillStyle = palette.space;
  context.fillRect(-SKY.width / 2, -SKY.height / 2, SKY.width, SKY.height);
  for (let i = 0; i < 26; i++) {
    const x = random.range(-700, 500);
    const y = -0.42 * x - 90 + random.range(-120, 120);
    const color = random.pick(['#3b23b8', '#1440b0', '#7a1d8f', '#0b6a9c']);
    glow(context, [x, y], random.range(110, 300), color, random.range(0.1, 0.22));
  }
  paintPlanet(context);
});

function stars(seed: number, side: number, count: number, radius: number): TextureSource {
  return drawn({ width: side, height: side }, (context) => {
    const random = createRandom(seed);
    const limit = side / 2 - 5 * radius;
    for (let i = 0; i < count; i++) {
      const [x, y] = [random.range(-limit, limit), random.range(-limit, limit)];
      const color = random.pick(['#ffffff', '#a9ccff', '#ffd9f0']);
      const size = radius * random.range(0.6, 1);
      glow(context, [x, y], 4.5 * size, color, 0.3);
      glow(context, [x, y], 1.6 * size, color, random.range(0.6, 1));
    }
  });
}

/** From the furthest layer to the nearest. Their sides differ, so that no pattern repeats. */
export const starLayers = [stars(1, 430, 44, 1), stars(2, 570, 18, 1.5), stars(3, 710, 8, 2.3)];
