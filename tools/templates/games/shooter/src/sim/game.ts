import {
  collision,
  defineGame,
  Health,
  health,
  lifetime,
  movement,
  Score,
  score,
  timedSpawning,
  Wave,
  waveSpawning,
} from '@playhead/core';
import { actions } from './actions';
import { Alien, Ship } from './components';
import { ShipPrefab } from './prefabs';
import { landShots } from './systems/hits';
import { fireBolts, steerShip } from './systems/ship';
import { bombInterval, dropBomb, flyInFormation, spawnSwarm } from './systems/swarm';
import { Tuning } from './tuning';

export const game = defineGame({
  id: 'shooter',
  actions,
  tuning: Tuning,
  plugins: [
    lifetime(),
    health(),
    waveSpawning({ of: Alien, spawn: spawnSwarm, pause: 1.5 }),
    timedSpawning({ name: 'bombs', every: bombInterval, spawn: dropBomb }),
    movement(),
    collision(),
    score(),
  ],
  setup: (world) => world.spawn(ShipPrefab),
  systems: {
    control: [steerShip, fireBolts, flyInFormation],
    react: [landShots],
  },
  status: (world) => {
    const ship = world.first(Ship);
    return {
      phase: ship ? 'playing' : 'lost',
      score: world.resource(Score).points,
      wave: world.resource(Wave).number,
      shields: ship ? world.get(ship, Health).current : 0,
    };
  },
});
