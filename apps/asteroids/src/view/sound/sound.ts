import { defineSound, panAt } from '@playhead/audio';
import {
  Died,
  type Entity,
  lerp,
  Position,
  type ReadonlyWorld,
  SpeedControl,
  Wave,
  WaveBegan,
} from '@playhead/core';
import { Asteroid, Saucer, Ship } from '../../sim/components';
import { Fired, ShipArrived } from '../../sim/events';
import { waveSize } from '../../sim/systems/asteroids';
import { Tuning } from '../../sim/tuning';
import { effects } from './effects';
import { tracks } from './music';

type Effect = keyof typeof effects;

/** How many hits it takes to be rid of an asteroid and all its pieces. */
const HITS = { large: 7, medium: 3, small: 1 };
/** Seconds between beats of the pulse, in a full wave and in one that is nearly clear. */
const PULSE = { slowest: 1, fastest: 0.26 };

function blastOf(world: ReadonlyWorld, entity: Entity): Effect | undefined {
  if (world.has(entity, Asteroid)) return `${world.get(entity, Asteroid).size}Blast`;
  if (world.has(entity, Saucer)) return 'saucerBlast';
  return world.has(entity, Ship) ? 'shipBlast' : undefined;
}

function panOf(world: ReadonlyWorld, entity: Entity): number {
  const { x, width } = world.tuning(Tuning).arena;
  return panAt(world.get(entity, Position).x, x, x + width);
}

/** Seconds between beats: fewer as the wave thins. */
function pulsePeriod(world: ReadonlyWorld): number | undefined {
  const { size } = world.store(Asteroid);
  const hitsLeft = world.query(Asteroid).reduce((sum, rock) => sum + HITS[size[rock]], 0);
  if (hitsLeft === 0 || !world.first(Ship)) return undefined;
  const rocks = waveSize(world, world.resource(Wave).number);
  return lerp(PULSE.fastest, PULSE.slowest, hitsLeft / (rocks * HITS.large));
}

export const sound = defineSound({
  effects,
  tracks,
  music: ({ screen }) => (screen === 'playing' ? 'battle' : 'title'),
  setup(cues): void {
    cues.on(Fired, ({ by }, world) => {
      cues.play(world.has(by, Ship) ? 'shot' : 'saucerShot', { pan: panOf(world, by) });
    });
    cues.on(Died, ({ entity }, world) => {
      const blast = blastOf(world, entity);
      if (blast) cues.play(blast, { pan: panOf(world, entity) });
    });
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
