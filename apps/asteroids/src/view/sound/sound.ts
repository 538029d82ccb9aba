import { defineSound, panAt } from '@playhead/audio';
import {
  Damaged,
  Died,
  type Entity,
  lerp,
  Position,
  type ReadonlyWorld,
  SpeedControl,
  WaveBegan,
} from '@playhead/core';
import {
  Asteroid,
  Blast,
  Boss,
  Comet,
  Guard,
  Saucer,
  Ship,
  Storm,
  Weapon,
} from '../../sim/components';
import {
  BonusPaid,
  BossRoared,
  Detonated,
  Fired,
  LifeWon,
  PickedUp,
  ShieldBroke,
  ShipArrived,
  StormBroke,
  StormWarned,
} from '../../sim/events';
import { planOf } from '../../sim/sectors';
import { waveSize } from '../../sim/systems/waves';
import { Tuning } from '../../sim/tuning';
import { effects } from './effects';
import { tracks } from './music';

type Effect = keyof typeof effects;

/** How many hits it takes to be rid of an asteroid and all its pieces. */
const HITS = { large: 7, medium: 3, small: 1 };
/** Seconds between beats of the pulse, in a full wave and in one that is nearly clear. */
const PULSE = { slowest: 1, fastest: 0.26 };

function blastOf(world: ReadonlyWorld, entity: Entity): Effect | undefined {
  if (world.has(entity, Asteroid)) {
    const { kind, size } = world.get(entity, Asteroid);
    if (kind === 'ice') return 'shatter';
    return kind === 'explosive' ? 'fuse' : `${size}Blast`;
  }
  if (world.has(entity, Comet) || world.has(entity, Guard)) return 'mediumBlast';
  if (world.has(entity, Boss)) return 'bossBlast';
  if (world.has(entity, Saucer)) return 'saucerBlast';
  return world.has(entity, Ship) ? 'shipBlast' : undefined;
}

function shotOf(world: ReadonlyWorld, by: Entity): Effect {
  if (world.has(by, Weapon)) return world.get(by, Weapon).kind;
  return world.has(by, Ship) ? 'shot' : 'saucerShot';
}

function trackOf(world: ReadonlyWorld): keyof typeof tracks {
  const { isBoss, sector } = planOf(world);
  if (isBoss) return 'boss';
  return sector % 2 === 0 ? 'battle' : 'frontier';
}

function panOf(world: ReadonlyWorld, entity: Entity): number {
  const { x, width } = world.tuning(Tuning).arena;
  return panAt(world.get(entity, Position).x, x, x + width);
}

/** Seconds between beats: fewer as the wave thins. */
function pulsePeriod(world: ReadonlyWorld): number | undefined {
  const { size } = world.store(Asteroid);
  const hitsLeft = world.query(Asteroid).reduce((sum, rock) => sum + HITS[size[rock]], 0);
  if (hitsLeft === 0 || world.first(Boss) || !world.first(Ship)) return undefined;
  const rocks = waveSize(world);
  return lerp(PULSE.fastest, PULSE.slowest, hitsLeft / (rocks * HITS.large));
}

export const sound = defineSound({
  effects,
  tracks,
  music: ({ screen, world }) => (screen === 'playing' ? trackOf(world) : 'title'),
  setup(cues): void {
    cues.on(Fired, ({ by }, world) => {
      cues.play(shotOf(world, by), { pan: panOf(world, by) });
    });
    cues.on(Died, ({ entity }, world) => {
      const blast = blastOf(world, entity);
      if (blast) cues.play(blast, { pan: panOf(world, entity) });
    });
    cues.on(Damaged, ({ entity }, world) => {
      if (world.isAlive(entity)) cues.play('clang', { pan: panOf(world, entity) });
    });
    cues.on(Detonated, ({ blast }, world) => {
      const isRock = world.get(blast, Blast).source === 'rock';
      cues.play(isRock ? 'largeBlast' : 'bomb', { pan: panOf(world, blast) });
    });
    cues.on(PickedUp, ({ ship }, world) =>
      cues.play('pickup', { pitch: 1, pan: panOf(world, ship) }),
    );
    cues.on(ShieldBroke, ({ ship }, world) =>
      cues.play('shieldBreak', { pan: panOf(world, ship) }),
    );
    cues.on(LifeWon, () => cues.play('pickup', { pitch: 1.5 }));
    cues.on(BonusPaid, () => cues.play('pickup', { pitch: 1.25 }));
    cues.on(BossRoared, () => cues.play('roar'));
    cues.on(StormWarned, () => cues.play('alarm', { pitch: 1 }));
    cues.on(StormBroke, ({ storm }, world) => cues.play(world.get(storm, Storm).kind));
    cues.on(ShipArrived, () => cues.play('respawn'));
    cues.on(WaveBegan, () => cues.play('wave', { pitch: 1 }));
    cues.loop('engine', (world) => {
      const { throttle } = world.store(SpeedControl);
      return Math.max(0, ...world.query(Ship).map((ship) => throttle[ship]));
    });
    cues.loop('saucerHum', (world) => (world.first(Saucer) ? 1 : 0));
    let isHigh = false;
    cues.onBeat(pulsePeriod, () => {
      isHigh = !isHigh;
      cues.play(isHigh ? 'pulseHigh' : 'pulseLow', { pitch: 1 });
    });
  },
});
