import { clamp } from '@playhead/core';
import { type Billboard, noiseAt, type Polyhedron, type Space } from '@playhead/render';
import { legAt, startOfLeg } from '../sim/legs';
import type { Stage } from './art/art';
import { uprightAngle } from './chase-camera';
import { PLOT_LENGTH, type Plot } from './districts/district';
import { artOf, type LegTextures } from './districts/leg-art';
import { BLEND, type Blend, moodOf, tonesOf } from './districts/moods';
import { CLEAR, marksInSight, SIGHT } from './marks';
import { mix, palette } from './palette';
import { marking, prism, rectangle } from './shapes';

/** Past this much haze a solid fades too, or its top would appear suddenly against the sky. */
const FADE_FROM = 0.7;
const GATE = { arches: 5, spacing: 7, x: 5.8, height: 11, thickness: 0.7 };

/** Draws scenery sunk in the haze. Obstacles don't come this way, and so stay bright from afar. */
function hazed(space: Space, haze: number, angle: number): Pick<Plot, 'solid' | 'billboard'> {
  const hiddenAt = (y: number): number =>
    clamp((space.camera.eye().y - y - CLEAR) / (SIGHT - CLEAR), 0, 1);
  return {
    solid(solid: Polyhedron): void {
      const { faces, color, shade = color, edge } = solid;
      const hidden = hiddenAt(solid.y);
      if (hidden === 1) return;
      const dim = (clear: number): number => mix(clear, haze, hidden);
      space.solid({
        ...solid,
        faces: hidden
          ? faces.map((face) =>
              face.glow ? { corners: face.corners, glow: dim(face.glow) } : face,
            )
          : faces,
        color: dim(color),
        shade: dim(shade),
        edge: edge && { ...edge, color: dim(edge.color) },
        alpha: Math.min(1, (1 - hidden) / (1 - FADE_FROM)),
      });
    },
    billboard(billboard: Billboard): void {
      space.billboard({ angle, ...billboard, alpha: 1 - hiddenAt(billboard.y) ** 2 });
    },
  };
}

/** The arches at the start of a leg. */
function drawGate(draw: Pick<Plot, 'solid'>, leg: number, y: number): void {
  const { edge, neon, light: color, shade } = moodOf(leg);
  const { x, height, thickness } = GATE;
  function bar(
    left: number,
    bottom: number,
    width: number,
    tall: number,
    glow: number,
  ): Polyhedron['faces'] {
    const inset = 0.15;
    const tube = rectangle(left + inset, bottom + inset, width - 2 * inset, tall - 2 * inset);
    return [...prism(rectangle(left, bottom, width, tall), 0.6), marking(0.3, glow, tube)];
  }
  for (let arch = 0; arch < GATE.arches; arch++) {
    const glow = mix(arch % 2 ? neon : edge, palette.white, 0.2);
    for (const faces of [
      bar(-x - thickness, 0, thickness, height, glow),
      bar(x, 0, thickness, height, glow),
      bar(-x - thickness, height, 2 * (x + thickness), thickness, glow),
    ]) {
      draw.solid({ x: 0, y: y - arch * GATE.spacing - 2, z: 0, faces, color, shade });
    }
  }
}

/** Draws what rushes by. Near a gate, the plots of two districts are shuffled together. */
export function drawRoadside(
  stage: Stage,
  space: Space,
  textures: LegTextures,
  blend: Blend,
): void {
  const { world } = stage;
  const { y: cameraY } = space.camera.eye();
  const draw = hazed(space, tonesOf(blend).haze, uprightAngle(stage, space.camera));
  const { glow } = stage.textures;
  for (const [index, y] of marksInSight(cameraY + PLOT_LENGTH, PLOT_LENGTH, SIGHT + PLOT_LENGTH)) {
    function lamp(x: number, z: number, tint: number): void {
      if (cameraY - y < 2 * CLEAR) {
        const alpha = 0.45 * Math.min(1, 2 - (cameraY - y) / CLEAR);
        space.decal({ texture: glow, x, y, width: 6, tint, alpha });
      }
      if (z > 0) draw.billboard({ picture: glow, x, y: y + 0.3, z: z - 1.1, width: 2.2, tint });
    }
    for (const side of [-1, 1]) {
      const chance = (salt: number): number => noiseAt(97 * salt, index, side);
      const leg = legAt(world, Math.max(0, BLEND * (chance(0) - 0.5) - y));
      const art = artOf(leg);
      const props = art.props.map((painting) => textures.of(leg, painting));
      art.drawPlot({ ...draw, index, side, y, mood: moodOf(leg), props, chance, lamp });
    }
  }
  const gate = -startOfLeg(world, blend.leg + 1);
  if (cameraY - gate < SIGHT) drawGate(draw, blend.leg + 1, gate);
}
