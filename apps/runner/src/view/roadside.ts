import { TAU } from '@playhead/core';
import { boxFaces, type Face, type Material, noiseAt, type Space } from '@playhead/render';
import type { Stage } from './art/art';
import { marksInSight } from './marks';
import { palette } from './palette';

const PYLON = { every: 20, x: 5.3, height: 3.4 };
const PALMS_EVERY = 20;
const HILLS_EVERY = 45;
/** The roadside changes after this many pylons: palms, then a row of gates, and so on. */
const DISTRICT = 9;
const GATE = { x: 5.6, height: 12, glow: 0xff8fd8 };

const steel: Material = {
  color: 0x5a2bb8,
  shade: 0x10042c,
  edge: { color: palette.violet, width: 0.03 },
};
const rock: Material = {
  color: 0x41107a,
  shade: 0x05010f,
  edge: { color: palette.pink, width: 0.16 },
};

/** A box with a tube of light along its front. */
function lit(width: number, height: number, glow: number): Face[] {
  const depth = 0.45;
  const inset = Math.min(width, height) * 0.32;
  const [left, top] = [width / 2 - inset, height - inset];
  const outline = [
    [-left, top],
    [left, top],
    [left, inset],
    [-left, inset],
  ];
  return [
    ...boxFaces({ width, depth, height }),
    { glow, corners: outline.map(([x, z]) => ({ x, y: depth / 2, z })) },
  ];
}

const pylon = lit(0.36, PYLON.height, palette.cyan);
const gatePost = lit(0.55, GATE.height, GATE.glow);
const gateBeam = lit(2 * GATE.x + 0.55, 0.55, GATE.glow);

/** A peak with six uneven sides. */
function hill(height: number): Face[] {
  const foot = [1.5, 1.1, 1.3, 1.6, 1.2, 1.4].map((reach, i) => {
    const angle = height + (i * TAU) / 6;
    return { x: reach * height * Math.cos(angle), y: reach * height * Math.sin(angle), z: 0 };
  });
  const top = { x: 0, y: 0, z: height };
  return foot.map((corner, i) => ({ corners: [top, corner, foot[(i + 1) % foot.length]] }));
}

const hills = [4, 6, 8].map(hill);

function hasGate(mark: number): boolean {
  return Math.floor(mark / DISTRICT) % 4 === 2;
}

/** Draws what rushes by: pylons, gates, palms and hills. */
export function drawRoadside(stage: Stage, space: Space): void {
  const { glow, palm } = stage.textures;
  const { y: cameraY } = space.camera.eye();
  for (const side of [-1, 1]) {
    for (const [i, y] of marksInSight(cameraY, PYLON.every)) {
      const isGate = hasGate(i);
      const x = side * (isGate ? GATE.x : PYLON.x);
      const tint = isGate ? palette.pink : palette.cyan;
      space.decal({ texture: glow, x, y, width: 5, tint, alpha: 0.4 });
      space.solid({ x, y, z: 0, faces: isGate ? gatePost : pylon, ...steel });
      const lamp = (isGate ? GATE.height + 0.3 : PYLON.height) - 1.1;
      space.billboard({ picture: glow, x, y: y + 0.3, z: lamp, width: 2.2, tint });
      if (isGate && side === 1) space.solid({ x: 0, y, z: GATE.height, faces: gateBeam, ...steel });
    }
    for (const [i, y] of marksInSight(cameraY + PALMS_EVERY, PALMS_EVERY, 165)) {
      if (hasGate(i)) continue;
      const chance = noiseAt(1, 2 * i + side + 7);
      const width = 5 + 2 * chance;
      const x = side * (10 + 5 * noiseAt(1, 5 * i + side));
      space.billboard({
        picture: palm,
        x,
        y: y - 6 - 8 * chance,
        z: 0,
        width: -side * width,
        height: 1.5 * width,
      });
    }
    for (const [i, y] of marksInSight(cameraY + HILLS_EVERY, HILLS_EVERY, 200)) {
      const chance = noiseAt(1, 3 * i + side + 11);
      const faces = hills[Math.floor(chance * hills.length)];
      space.solid({
        x: side * (30 + 18 * noiseAt(1, 7 * i + side)),
        y: y - side * 10,
        z: 0,
        faces,
        ...rock,
      });
    }
  }
}
