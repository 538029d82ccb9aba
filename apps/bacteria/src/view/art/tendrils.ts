import { createRandom, polar, type Random, type Vector } from '@playhead/core';
import { fillRadial, strokePath, type TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import { TENDRILS } from '../layout';
import { type Brush, dot, drawnLater } from './brush';

const { length, halfWidth } = TENDRILS;
const ROOT: Vector = { x: -length / 2, y: 0 };
/** How many times a thread grows a little and may fork. */
const JOINTS = 9;
/** The room that a thread's tip needs inside the texture's edge. */
const MARGIN = 14;

function paintThread(
  brush: Brush,
  random: Random,
  color: string,
  from: Vector & { angle: number; joint: number },
): void {
  const left = 1 - from.joint / JOINTS;
  const angle = from.angle + random.range(-0.3, 0.3);
  const step = polar(angle, (length / JOINTS) * random.range(0.9, 1.05));
  const to = { x: from.x + step.x, y: from.y + step.y, joint: from.joint + 1 };
  brush.globalAlpha = 0.4 + 0.6 * left;
  strokePath(brush, `M${from.x} ${from.y}L${to.x} ${to.y}`, color, 0.8 + 3.6 * left);
  if (to.joint === JOINTS || Math.abs(to.y) > halfWidth - MARGIN) {
    dot(brush, to.x, to.y, 2.2, color);
    return;
  }
  const turns = random.chance(from.joint < 3 ? 0 : 0.2) ? [-0.5, 0.5] : [0];
  for (const turn of turns)
    paintThread(brush, random, color, { ...to, angle: 0.88 * angle + turn });
}

/** The glow and the branching threads that a colony puts out over the agar, along +x from the anchor. */
export function tendrils(color: string): TextureSource<() => Texture> {
  return drawnLater({ width: length, height: 2 * halfWidth, anchor: { x: 0, y: 0.5 } }, (brush) => {
    fillRadial(brush, Math.min(length / 2, halfWidth), [
      [0, `${color}58`],
      [1, `${color}00`],
    ]);
    const random = createRandom(2, color);
    for (const angle of [-1.1, -0.55, 0, 0.55, 1.1]) {
      paintThread(brush, random, color, { ...ROOT, angle, joint: 0 });
    }
  });
}
