import { createRandom, polar, type Random, TAU, type Vector } from '@playhead/core';
import { fillPath, fillRadial, strokePath, type TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import { TENDRILS } from '../layout';
import { drawnLater } from './brush';

const { length, halfWidth } = TENDRILS;
const ROOT: Vector = { x: -length / 2, y: 0 };
/** How many times a thread grows a little and may fork. */
const JOINTS = 9;
/** The room that a thread's tip needs inside the texture's edge. */
const MARGIN = 14;
const TIP = 2.2;

/** The threads' pieces, by the joint that each starts from, and their tips. */
interface Growth {
  readonly pieces: readonly Path2D[];
  readonly tips: readonly Path2D[];
}

function growThread(
  growth: Growth,
  random: Random,
  from: Vector & { angle: number; joint: number },
): void {
  const angle = from.angle + random.range(-0.3, 0.3);
  const step = polar(angle, (length / JOINTS) * random.range(0.9, 1.05));
  const to = { x: from.x + step.x, y: from.y + step.y, joint: from.joint + 1 };
  growth.pieces[from.joint].moveTo(from.x, from.y);
  growth.pieces[from.joint].lineTo(to.x, to.y);
  if (to.joint === JOINTS || Math.abs(to.y) > halfWidth - MARGIN) {
    growth.tips[from.joint].moveTo(to.x + TIP, to.y);
    growth.tips[from.joint].arc(to.x, to.y, TIP, 0, TAU);
    return;
  }
  const turns = random.chance(from.joint < 3 ? 0 : 0.2) ? [-0.5, 0.5] : [0];
  for (const turn of turns) growThread(growth, random, { ...to, angle: 0.88 * angle + turn });
}

/** The glow and the branching threads that a colony puts out over the agar, along +x from the anchor. */
export function tendrils(color: string): TextureSource<() => Texture> {
  return drawnLater({ width: length, height: 2 * halfWidth, anchor: { x: 0, y: 0.5 } }, (brush) => {
    fillRadial(brush, Math.min(length / 2, halfWidth), [
      [0, `${color}58`],
      [1, `${color}00`],
    ]);
    const random = createRandom(2, color);
    const [pieces, tips] = [0, 1].map(() => Array.from({ length: JOINTS }, () => new Path2D()));
    for (const angle of [-1.1, -0.55, 0, 0.55, 1.1]) {
      growThread({ pieces, tips }, random, { ...ROOT, angle, joint: 0 });
    }
    for (let joint = 0; joint < JOINTS; joint++) {
      const left = 1 - joint / JOINTS;
      brush.globalAlpha = 0.4 + 0.6 * left;
      strokePath(brush, pieces[joint], color, 0.8 + 3.6 * left);
      fillPath(brush, tips[joint], color);
    }
  });
}
