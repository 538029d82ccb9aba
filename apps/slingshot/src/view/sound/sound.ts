import { defineSound, panAt } from '@playhead/audio';
import {
  Damaged,
  Died,
  Expired,
  Health,
  Position,
  type ReadonlyWorld,
  type Vector,
} from '@playhead/core';
import { BodyContactBegan } from '@playhead/physics';
import { Balloon, Barrier, Block, Enemy, Homing, Laser } from '../../sim/components';
import * as events from '../../sim/events';
import { levelOf } from '../../sim/levels/levels';
import { Round } from '../../sim/round';
import { slingOf } from '../../sim/sling';
import { beamsOf } from '../../sim/systems/laser';
import { effects } from './effects';
import { lullaby, sleighRide, trailSong, waltz } from './music';

/** Bumps between these speeds, in units per second, go from silent to full volume. */
const BUMP = { silent: 90, loudest: 700 };
/** The bands creak each time that the pull changes by this many units. */
const CREAK_STEP = 14;
/** Falling stars go down this scale, in semitones. */
const PENTATONIC = [7, 4, 2, 0, -3, -5];

function panOf(world: ReadonlyWorld, { x }: Vector): number {
  return panAt(x, 0, levelOf(world).width);
}

function notchOf(world: ReadonlyWorld): number {
  const { loaded } = world.resource(Round);
  const { x, y } = slingOf(world);
  return loaded ? Math.round(Math.hypot(loaded.x - x, loaded.y - y) / CREAK_STEP) : 0;
}

export const sound = defineSound({
  effects,
  tracks: { valley: waltz, lullaby, peaks: sleighRide, canyon: trailSong },
  music: ({ screen, world }) => (screen === 'title' ? 'lullaby' : levelOf(world).world),
  setup(cues): void {
    let lastNotch = 0;
    cues.onTick((world) => {
      const notch = notchOf(world);
      if (notch > 0 && notch !== lastNotch) cues.play('creak', { pitch: 0.8 + notch * 0.11 });
      lastNotch = notch;
    });
    cues.on(events.Loaded, () => cues.play('load'));
    cues.on(events.PutBack, () => cues.play('putBack'));
    cues.on(events.Launched, ({ power }) => cues.play('shot', { volume: 0.5 + power / 2 }));
    cues.on(events.Exploded, ({ at }, world) => cues.play('boom', { pan: panOf(world, at) }));
    cues.on(events.RopeCut, ({ at }, world) => cues.play('snip', { pan: panOf(world, at) }));
    cues.on(events.Warped, ({ to }, world) => cues.play('warp', { pan: panOf(world, to) }));
    cues.on(events.Split, () => cues.play('split'));
    cues.on(events.LockedOn, () => cues.play('lock'));
    cues.on(events.Swelled, () => cues.play('swell'));
    cues.on(events.BoulderDropped, () => cues.play('whistle'));
    cues.on(events.Dropped, ({ count }) =>
      cues.play('drop', { pitch: 2 ** (PENTATONIC[count % PENTATONIC.length] / 12) }),
    );
    cues.on(events.Ended, ({ isWon }) => isWon && cues.play('cheer', { pitch: 1 }));
    cues.on(Expired, ({ entity }, world) => world.has(entity, Balloon) && cues.play('pop'));
    cues.on(Died, ({ entity }, world) => {
      const name = world.has(entity, Block) ? world.get(entity, Block).material : 'poof';
      cues.play(name, { pan: panOf(world, world.get(entity, Position)) });
    });
    cues.on(Damaged, ({ entity }, world) => {
      if (world.has(entity, Enemy) && world.get(entity, Health).current > 0) cues.play('shield');
    });
    cues.on(BodyContactBegan, ({ a, b, point, speed }, world) => {
      if (speed < BUMP.silent) return;
      const pan = panOf(world, point);
      const volume = Math.min(1, speed / BUMP.loudest);
      const block = [a, b].find((entity) => world.has(entity, Block));
      if (world.has(a, Barrier) || world.has(b, Barrier)) cues.play('boing', { pan });
      else if (block === undefined) cues.play('thud', { pan, volume });
      else cues.play(world.get(block, Block).material, { pan, volume: volume / 2 });
    });
    cues.loop('motor', (world) =>
      Number(world.query(Homing).some((star) => world.deref(world.get(star, Homing).target))),
    );
    cues.loop('hum', (world) =>
      Number(world.query(Laser).some((star) => beamsOf(world, star).length > 0)),
    );
  },
});
