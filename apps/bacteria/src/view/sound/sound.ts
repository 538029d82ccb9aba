import { defineSound, panAt } from '@playhead/audio';
import { type Entity, lerp, Position, type ReadonlyWorld } from '@playhead/core';
import { Colony } from '../../sim/components';
import {
  Burst,
  Consumed,
  Cured,
  Divided,
  Escaped,
  FriendLost,
  Injected,
  Missed,
  Poisoned,
  QueenHurt,
  Rinsed,
  ShellCracked,
  Spared,
  Warned,
} from '../../sim/events';
import { type Dish, levelOf } from '../../sim/levels';
import { DISH_RADIUS } from '../../sim/tuning';
import { isCured } from '../../sim/waves';
import { danger, ripeness } from '../danger';
import { effects } from './effects';
import { tracks } from './music';

/** Pitch ratios of a minor pentatonic scale, so that a reward is in tune with the music. */
const REWARD_PITCHES = [3 / 4, 8 / 9, 1, 6 / 5, 4 / 3, 3 / 2];

const TRACK_OF: Record<Dish, keyof typeof tracks> = {
  pond: 'culture',
  spring: 'whirl',
  centrifuge: 'whirl',
  glacier: 'frost',
  hive: 'swarm',
};

/** A sound comes from its colony's side of the dish. */
function from(world: ReadonlyWorld, colony: Entity): { pan: number } {
  return { pan: panAt(world.get(colony, Position).x, -DISH_RADIUS, DISH_RADIUS) };
}

/** From 0 to 1: how near the worst colony is to bursting. */
function fear(world: ReadonlyWorld): number {
  const ripest = Math.max(...world.query(Colony).map((colony) => ripeness(world, colony)));
  return 0.35 * ripest + 0.65 * danger(world);
}

/** Which event makes which sound. */
export const sound = defineSound({
  effects,
  tracks,
  music: ({ screen, world }) =>
    screen === 'playing' && !isCured(world) ? TRACK_OF[levelOf(world).dish] : 'calm',
  setup(cues) {
    cues.on(Injected, ({ colony }, world) => {
      const step = Math.round(ripeness(world, colony) * (REWARD_PITCHES.length - 1));
      cues.play('squirt', from(world, colony));
      cues.play('pops', from(world, colony));
      cues.play('reward', { pitch: REWARD_PITCHES[step] });
    });
    cues.on(Poisoned, ({ colony }, world) => {
      cues.play('fizz', from(world, colony));
      cues.play('pops', { ...from(world, colony), volume: 0.5 });
    });
    cues.on(Missed, () => cues.play('miss'));
    cues.on(Consumed, ({ by }, world) => cues.play('gulp', from(world, by)));
    cues.on(Warned, ({ colony }, world) => cues.play('warning', from(world, colony)));
    cues.on(Burst, ({ colony }, world) => cues.play('burst', from(world, colony)));
    cues.on(ShellCracked, ({ colony }, world) => cues.play('clang', from(world, colony)));
    cues.on(Divided, () => cues.play('divide'));
    cues.on(Escaped, ({ colony }, world) => cues.play('escape', from(world, colony)));
    cues.on(QueenHurt, ({ colony }, world) => cues.play('roar', from(world, colony)));
    cues.on(FriendLost, ({ friend }, world) => cues.play('sigh', from(world, friend)));
    cues.on(Spared, ({ friend }, world) => cues.play('thanks', from(world, friend)));
    cues.on(Rinsed, () => cues.play('rinse'));
    cues.on(Cured, () => cues.play('fanfare', { pitch: 1 }));

    cues.onBeat(
      (world) => (world.first(Colony) ? 1 / lerp(0.7, 2.6, fear(world)) : undefined),
      (world) => cues.play('heartbeat', { volume: lerp(0.2, 1, fear(world)) }),
    );
  },
});
