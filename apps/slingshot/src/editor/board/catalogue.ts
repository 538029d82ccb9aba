import type { Piece } from '../../sim/format/pieces';
import type { Material } from '../../sim/kinds';
import * as kit from '../../sim/levels/kit';

const { at } = kit;

/** What each tool puts down, with its middle at the origin. A piece of two ends starts there. */
export const TOOLS = {
  grump: () => [kit.grump(0, -24)],
  crate: (material) => [kit.box(material, 0, -22)],
  post: (material) => [kit.post(material, 0, -40)],
  beam: (material) => [kit.beam(material, 0, -10)],
  roof: (material) => [kit.roof(material, 0, -27)],
  ball: (material) => [kit.ball(material, 0, -22)],
  keg: () => [kit.keg(0, -25)],
  hill: () => [kit.hill(-80, 80, 100, 30)],
  island: () => [kit.island(-100, 100, 28)],
  rope: () => [kit.line('rope', at(0, 0), at(0, 160))],
  bridge: () => [{ kind: 'bridge', points: [at(0, 0), at(260, 0)] }],
  hinge: () => [kit.hinge(0, 0)],
  mill: () => kit.windmill(0, 0, 220),
  flier: () => [kit.flier(at(0, 0), at(0, 120))],
  bumper: () => [kit.bumper(120, Math.PI / 2, at(0, 0), at(0, 160))],
  wind: () => [kit.line('wind', at(0, 0), at(0, 200))],
  gates: () => [kit.line('gates', at(0, 0), at(180, 0))],
} satisfies Record<string, (material: Material) => Piece[]>;

export type ToolName = keyof typeof TOOLS;
