import { defineSound } from '@playhead/audio';
import { Damaged, Died, Landed, Position } from '@playhead/core';
import { characterOf, Dashed, Jumped } from '@playhead/physics';
import { arenaOf, isInside } from '../../sim/aliens/saucer';
import { Beagle, Boss, caveOf } from '../../sim/components';
import {
  AlienStirred,
  BossHit,
  BossLanded,
  Clanged,
  Collected,
  DoorEntered,
  EnemyKilled,
  LevelBegan,
  PowerGained,
  Revived,
  ShieldBroke,
  ShotFired,
  Sprang,
} from '../../sim/events';
import { effects } from './effects';
import { burrow, orbit, showdown, walkies, zoomies } from './music';

const STEP_SECONDS = 0.18;
const SHOT_SOUNDS = { spit: 'spit', wave: 'spit', bark: 'woof', rock: 'land' } as const;

export const sound = defineSound({
  effects,
  tracks: { orbit, walkies, burrow, zoomies, showdown },
  music: ({ screen, world }) => {
    if (screen !== 'playing') return 'orbit';
    const { level } = caveOf(world);
    const isFighting =
      world.first(Boss) !== undefined &&
      world.query(Beagle).some((beagle) => isInside(arenaOf(level), world.get(beagle, Position)));
    return isFighting ? 'showdown' : level.track;
  },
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
    cues.on(Sprang, () => cues.play('boing'));
    cues.on(Clanged, () => cues.play('clang'));
    cues.on(ShieldBroke, () => cues.play('clang'));
    cues.on(AlienStirred, () => cues.play('alarm'));
    cues.on(ShotFired, ({ kind }) => cues.play(SHOT_SOUNDS[kind]));
    cues.on(PowerGained, () => cues.play('power'));
    cues.on(BossLanded, () => cues.play('crash'));
    cues.on(BossHit, ({ isBeaten }) => {
      cues.play('crash');
      cues.play(isBeaten ? 'star' : 'squash');
    });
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
