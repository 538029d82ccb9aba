import { createRandom, polar, type Random, type Vector } from '@playhead/core';
import { drawn, fillRadial, strokePath, type TextureSource } from '@playhead/render';
import { type Brush, dot } from './brush';

/** How far a ripe colony's threads reach from their root, in world units. */
const REACH = 165;
const ROOT: Vector = { x: -65, y: 0 };
/** How many times a thread grows a little and may fork. */
const JOINTS = 9;

function paintThread(
  brush: Brush,
  random: Random,
  color: string,
  from: Vector & { angle: number; joint: number },
): void {
  const left = 1 - from.joint / JOINTS;
  const angle = from.angle + random.range(-0.3, 0.3);
  const step = polar(angle, (REACH / JOINTS) * random.range(0.7, 1.1));
  const to = { x: from.x + step.x, y: from.y + step.y, joint: from.joint + 1 };
  brush.globalAlpha = 0.1 + 0.8 * left;
  strokePath(brush, `M${from.x} ${from.y}L${to.x} ${to.y}`, color, 0.6 + 3.4 * left);
  if (to.joint === JOINTS || Math.abs(to.y) > 72) {
    dot(brush, to.x, to.y, 1.8, color);
    return;
  }
  const turns = random.chance(0.28) ? [-0.4, 0.4] : [0];
  for (const turn of turns) paintThread(brush, random, color, { ...to, angle: 0.9 * angle + turn });
}

/** The glow and the branching threads that a colony puts out over the agar, along +x from the anchor. */
export function swarm(color: string): TextureSource {
  return drawn({ width: 220, height: 190, anchor: { x: 45 / 220, y: 0.5 } }, (brush) => {
    const haze = [
      [0, `${color}70`],
      [0.5, `${color}2c`],
      [1, `${color}00`],
    ] as const;
    fillRadial(brush, 94, haze, { x: -16, y: 0, focus: ROOT });
    const random = createRandom(2, color);
    for (const angle of [-1.1, -0.7, -0.25, 0.25, 0.7, 1.1]) {
      paintThread(brush, random, color, { ...ROOT, angle, joint: 0 });
    }
  });
}
