import { cos, Position, sin, TAU, Velocity, type World, WrapArea } from '@playhead/core';

/** World units per second. */
export const CURRENT_SPEED = 70;
/** The share of the way to the current's velocity that a sprite goes each second. */
const DRAG = 3;
/** About how far apart like eddies are, in world units. */
const WAVELENGTH = 620;
const SAMPLES = 1024;

const SINES = Float64Array.from({ length: SAMPLES }, (_, i) => sin((TAU * i) / SAMPLES));

/** The sine of an angle that is given in turns. */
function wave(turns: number): number {
  return SINES[(turns * SAMPLES) & (SAMPLES - 1)];
}

/** Drags every sprite along a slowly changing pattern of eddies, which fits the joined edges. */
export function followCurrent(world: World): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { width, height } = world.resource(WrapArea);
  const perX = Math.ceil(width / WAVELENGTH) / width;
  const perY = Math.ceil(height / WAVELENGTH) / height;
  const driftX = 0.3 * sin(0.23 * world.time);
  const driftY = 0.3 * cos(0.17 * world.time);
  const roll = 0.1 * world.time;
  const pull = DRAG * world.dt;
  const sprites = world.query(Position, Velocity);
  for (let i = 0; i < sprites.length; i++) {
    const sprite = sprites[i];
    const across = x[sprite] * perX + driftX;
    const down = y[sprite] * perY + driftY;
    // Each wave flows along its own crests, so that the current herds nothing into a jam.
    const slant = 0.5 * wave(across + down + roll);
    const flowX = wave(down) + slant;
    const flowY = wave(across) - (slant * perX) / perY;
    vx[sprite] += (CURRENT_SPEED * flowX - vx[sprite]) * pull;
    vy[sprite] += (CURRENT_SPEED * flowY - vy[sprite]) * pull;
  }
}
