import { Lifetime, Position, playerColor } from '@playhead/core';
import { bindBars, bindSprites, sway } from '@playhead/render';
import { Beam, PICKUP_KINDS, Pickup, Weapon } from '../sim/components';
import { BonusPaid, LifeWon, PickedUp, ShieldBroke } from '../sim/events';
import { pilotOf, shipOf } from '../sim/players';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { BEAM_LENGTH } from './art/pickups';
import type { Bursts } from './bursts';
import { palette } from './palette';

/** A pick-up fades in and out for its last seconds. */
const LAST_SECONDS = 3;

/** Pick-ups, what they give, and the other rewards. */
export function showPickups(stage: Stage, bursts: Bursts): void {
  bindSprites(stage, Pickup, {
    layer: 'craft',
    texture: stage.textures.capsules,
    frame: (pickup, world) => PICKUP_KINDS.indexOf(world.store(Pickup).kind[pickup]),
    angle: (_, world) => stage.camera.angle + sway(stage, 0.15, 3 * world.time),
    scale: (_, world) => 1 + sway(stage, 0.07, 6 * world.time),
    alpha(pickup, world): number {
      const left = world.store(Lifetime).seconds[pickup];
      return left > LAST_SECONDS ? 1 : 0.6 + 0.4 * Math.cos(12 * left);
    },
  });
  bindSprites(stage, Beam, {
    layer: 'effects',
    texture: stage.textures.beams,
    blend: 'add',
    frame: (beam, world) => pilotOf(world, beam),
    scale: (_, world) => world.tuning(Tuning).weapon.beam.length / BEAM_LENGTH,
    // It stays bright until the next shot, so that a held key gives a steady beam and no strobe.
    alpha: (beam, world) =>
      0.6 + (0.4 * world.store(Lifetime).seconds[beam]) / world.tuning(Tuning).weapon.beam.lifetime,
  });
  bindBars(stage, Weapon, {
    layer: 'markers',
    width: 40,
    height: 4,
    offset: { y: 42 },
    color: palette.flame,
    showsFull: true,
    share: (ship, world) =>
      (world.store(Weapon).endsAt[ship] - world.time) / world.tuning(Tuning).weapon.seconds,
  });

  stage.on(PickedUp, ({ ship, kind }, world) =>
    bursts.gather(world.get(ship, Position), palette[kind]),
  );
  stage.on(ShieldBroke, ({ ship }, world) =>
    bursts.explode(world.get(ship, Position), 45, palette.shield),
  );
  stage.on(BonusPaid, ({ player }, world) => {
    const ship = shipOf(world, player);
    if (ship) bursts.gather(world.get(ship, Position), palette.prize);
  });
  stage.on(LifeWon, ({ player }, world) => {
    const ship = shipOf(world, player);
    if (ship) bursts.gather(world.get(ship, Position), playerColor(player));
  });
}
