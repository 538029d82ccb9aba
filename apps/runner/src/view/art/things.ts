import { TAU } from '@playhead/core';
import {
  drawn,
  fillPath,
  fillRadial,
  polygonPath,
  strokePath,
  type TextureSource,
  verticalGradient,
} from '@playhead/render';
import { css, palette } from '../palette';

/** A soft white light, to be tinted. */
export const glow = drawn({ width: 96, height: 96 }, (context) => {
  fillRadial(context, 48, [
    [0, '#fff'],
    [0.25, '#fff9'],
    [0.55, '#fff3'],
    [1, '#fff0'],
  ]);
});

/** An even pool of white light, to be tinted. */
export const pool = drawn({ width: 96, height: 96 }, (context) => {
  fillRadial(context, 48, [
    [0.3, '#fff'],
    [0.55, '#fff8'],
    [0.8, '#fff2'],
    [1, '#fff0'],
  ]);
});

/** A star, or a spark. */
export const sparkle = drawn({ width: 32, height: 32 }, (context) => {
  fillRadial(context, 10, [
    [0, '#fff'],
    [1, '#fff0'],
  ]);
  fillPath(context, 'M0-16Q1-1 16 0 1 1 0 16-1 1-16 0-1-1 0-16', '#fff');
});

/** A piece of something broken. */
export const shard = drawn({ width: 40, height: 40 }, (context) => {
  fillPath(context, 'M-18 12 2-19l17 25-17 12z', '#aaa');
  fillPath(context, 'M-18 12 2-19v37z', '#fff');
});

/** A ring of light, for ripples and the shock wave. */
export const ring = drawn({ width: 256, height: 256 }, (context) => {
  fillRadial(context, 128, [
    [0.5, '#fff0'],
    [0.8, '#fff3'],
    [0.9, '#fffa'],
    [0.93, '#fff'],
    [0.96, '#fff5'],
    [1, '#fff0'],
  ]);
});

/** The upper half of the shock wave. */
export const dome = drawn({ width: 400, height: 200 }, (context) => {
  context.translate(0, 100);
  fillRadial(context, 200, [
    [0.3, css(palette.violet, 0)],
    [0.75, css(palette.violet, 0.25)],
    [0.9, css(palette.cyan, 0.6)],
    [0.94, '#fff'],
    [0.96, css(palette.cyan, 0.6)],
    [1, css(palette.cyan, 0)],
  ]);
});

/** Reddens the edges of the view. */
export const vignette = drawn({ width: 128, height: 128 }, (context) => {
  fillRadial(context, 92, [
    [0.5, css(palette.dangers[2], 0)],
    [1, css(palette.dangers[2], 0.9)],
  ]);
});

/** The sphere's chrome, in which the sky and the ground are mirrored. */
export const shell = drawn({ width: 128, height: 128 }, (context) => {
  context.fillStyle = verticalGradient(context, -63, 63, [
    [0, '#ffd27a'],
    [0.16, '#ff5fb0'],
    [0.45, '#8a2be0'],
    [0.72, '#2a1188'],
    [1, '#1c5fe0'],
  ]);
  context.arc(0, 0, 63, 0, TAU);
  context.fill();
});

/** The sphere's shading and highlight, which stay still while it rolls. */
export const gloss = drawn({ width: 128, height: 128 }, (context) => {
  fillRadial(
    context,
    63.5,
    [
      [0, '#fff6'],
      [0.3, '#fff0'],
      [0.45, '#2a0c7000'],
      [0.84, '#1a065a70'],
      [0.93, '#6f8bff90'],
      [1, css(palette.cyan)],
    ],
    { focus: { x: -16, y: -26 } },
  );
  context.strokeStyle = css(palette.gold, 0.8);
  context.lineWidth = 2.5;
  context.lineCap = 'round';
  context.beginPath();
  context.arc(0, 0, 61.5, -2.3, -0.85);
  context.stroke();
  context.translate(-22, -32);
  context.rotate(-0.6);
  context.scale(1.5, 1);
  fillRadial(context, 13, [
    [0.35, '#fff'],
    [1, '#fff0'],
  ]);
});

function orb(color: number, dark: string, emblem: string): TextureSource {
  return drawn({ width: 128, height: 128 }, (context) => {
    fillRadial(context, 64, [
      [0.55, css(color, 0.65)],
      [0.75, css(color, 0.18)],
      [1, css(color, 0)],
    ]);
    fillRadial(context, 42, [
      [0, dark],
      [0.6, dark],
      [0.92, css(color)],
      [1, '#fff'],
    ]);
    context.fillStyle = verticalGradient(context, -28, 28, [
      [0.35, '#fff'],
      [1, css(color)],
    ]);
    context.fill(new Path2D(emblem));
    context.strokeStyle = '#fffb';
    context.lineWidth = 3;
    context.lineCap = 'round';
    context.beginPath();
    context.arc(0, 0, 34, -2.75, -2.05);
    context.stroke();
  });
}

/** An orb with a bolt in it. */
export const abilityOrb = orb(palette.cyan, '#0b56d8', 'M7-31-18 5h15l-4 26L18-6H3z');

/** An orb with a heart in it. */
export const healthOrb = orb(palette.health, '#08804f', 'M0 26C-42-2-20-36 0-13 20-36 42-2 0 26');

/** A palm that leans to the right, its edges lit by the sun. */
export const palm = drawn({ width: 200, height: 300, detail: 1.5 }, (context) => {
  const shape = new Path2D('M-26 150Q-26 20 9-78h7Q-12 20-11 150z');
  const fronds = [
    [-3.5, 68],
    [-3, 88],
    [-2.45, 82],
    [-1.85, 66],
    [-1.2, 66],
    [-0.65, 78],
    [-0.1, 82],
    [0.4, 64],
  ];
  for (const [angle, length] of fronds) {
    const spine = (t: number): number[] => [
      12 + Math.cos(angle) * length * t,
      -78 + Math.sin(angle) * length * t * 1.15 + 34 * t * t,
    ];
    const steps = Array.from({ length: 15 }, (_, i) => i / 14);
    const leaves = steps.map((t, i) => {
      const [x, y] = spine(t);
      const hang = Math.sin((t * TAU) / 2) * (i % 2 ? 17 : 6);
      return [
        x +
          Math.cos(angle) * hang * 0.3 +
          Math.abs(Math.sin(angle)) * Math.sign(Math.cos(angle)) * hang * 0.6,
        y + hang,
      ];
    });
    shape.addPath(polygonPath([...steps.map(spine), ...leaves.reverse()]));
  }
  context.lineJoin = 'round';
  context.strokeStyle = verticalGradient(context, -150, 150, [
    [0, css(palette.pink)],
    [1, css(palette.violet, 0.7)],
  ]);
  context.lineWidth = 1.8;
  context.stroke(shape);
  context.fillStyle = '#12032e';
  context.fill(shape);

  context.globalCompositeOperation = 'source-atop';
  for (let y = -40; y < 150; y += 12) {
    strokePath(context, `M-30 ${y + 5}L6 ${y}`, css(palette.violet, 0.45), 1);
  }
});
