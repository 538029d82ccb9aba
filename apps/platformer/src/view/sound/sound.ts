import { defineSound } from '@playhead/audio';
import { Damaged, Died, Landed } from '@playhead/core';
import { characterOf, Dashed, Jumped } from '@playhead/physics';
import { Beagle, caveOf } from '../../sim/components';
import { Collected, DoorEntered, EnemyKilled, LevelBegan, Revived } from '../../sim/events';
import { effects } from './effects';
import { burrow, orbit, walkies, zoomies } from './music';

const STEP_SECONDS = 0.18;

export const sound = defineSound({
  effects,
  tracks: { orbit, walkies, burrow, zoomies },
  music: ({ screen, world }) => (screen === 'playing' ? caveOf(world).level.track : 'orbit'),
  setup(cues) {
    cues.on(Jumped, ({ isAirJump }) => cues.play(isAirJump ? 'spin' : 'jump'));
    cues.on(Dashed, () => cues.play('dash'));
    cues.on(Landed, ({ entity, speed }, world) => {
      if (world.has(entity, Beagle)) cues.play('land', { volume: Math.min(1, speed / 300) });
    });
    cues.on(Damaged, ({ entity }, world) => {
      if (world.has(entity, Beagle)) cues.play('yelp');
    });
    cues.on(Died, ({ entity }, world) => {
      if (world.has(entity, Beagle)) cues.play('howl');
    });
    cues.on(EnemyKilled, () => cues.play('squash'));
    cues.on(Collected, ({ kind }) => cues.play(kind));
    cues.on(DoorEntered, () => cues.play('door'));
    cues.on(LevelBegan, () => cues.play('woof'));
    cues.on(Revived, () => {
      cues.play('heart');
      cues.play('woof');
    });
    cues.onBeat(
      (world) => {
        const isAnyRunning = world.query(Beagle).some((beagle) => {
          const { isGrounded, speedX } = characterOf(world, beagle);
          return isGrounded && Math.abs(speedX) > 40;
        });
        return isAnyRunning ? STEP_SECONDS : undefined;
      },
      () => cues.play('step'),
    );
  },
});
