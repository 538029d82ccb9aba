import { createSketch } from '@playhead/render';
import type { Arc } from '../sim/arcs';
import { crustsOf } from '../sim/colonies';
import { Warning } from '../sim/components';
import { DISH_RADIUS, growthRate } from '../sim/tuning';
import { arcPoints } from './arc-points';
import type { Stage } from './art/art';
import { colorOf, lookOf } from './art/looks';
import { palette } from './palette';

/** The middle of the glass wall. */
const RADIUS = DISH_RADIUS + 6.5;

/**
 * Stains the glass along each colony's exact arc. Under a warning, red shows what it will cover at
 * the burst: the colony fills that like a fuse, and two that are about to merge share one stretch.
 */
export function showGauges(stage: Stage): void {
  const glass = stage.layers.auras.addChild(createSketch());

  function stain({ angle, arc }: Arc, color: string, width: number): void {
    glass.line(arcPoints(angle - arc / 2, arc, RADIUS), { color, width });
  }

  stage.onFrame(() => {
    const { world } = stage;
    glass.clear();
    const crusts = crustsOf(world);
    for (const { entity, angle, arc } of crusts) {
      if (!world.has(entity, Warning)) continue;
      const growth = growthRate(world) * world.get(entity, Warning).seconds;
      stain({ angle, arc: arc + growth }, palette.alarm, 22);
    }
    for (const crust of crusts) stain(crust, colorOf(lookOf(world, crust)), 10);
  });
}
