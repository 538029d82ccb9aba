import {
  collision,
  defineGame,
  health,
  lifetime,
  movement,
  pooling,
  score,
  speedControl,
  timedSpawning,
  waveSpawning,
  wrapAround,
} from '@playhead/core';
import { actions, options } from './actions';
import { Asteroid } from './components';
import { invariants } from './invariants';
import { poolSizes } from './prefabs';
import { status } from './status';
import { spawnWave, splitAsteroids } from './systems/asteroids';
import { crashShip, landBullets } from './systems/hits';
import { fireSaucers, saucerInterval, spawnSaucer } from './systems/saucers';
import { fireShip, launchShips, rescuePlayers, respawnShip, steerShip } from './systems/ship';
import { Tuning } from './tuning';

export const game = defineGame({
  id: 'asteroids',
  players: { min: 1, max: 4 },
  actions,
  options,
  tuning: Tuning,
  plugins: [
    pooling(poolSizes),
    lifetime(),
    health({ lives: (settings) => settings.tuning(Tuning).ship.lives }),
    waveSpawning({
      of: Asteroid,
      spawn: spawnWave,
      first: (settings) => settings.option(options.level),
      pause: (settings) => settings.tuning(Tuning).wave.pause,
    }),
    timedSpawning({ name: 'saucers', every: saucerInterval, spawn: spawnSaucer }),
    speedControl(),
    movement(),
    wrapAround((settings) => settings.tuning(Tuning).arena),
    collision(),
    score(),
  ],
  setup: launchShips,
  systems: {
    control: [steerShip, fireShip, fireSaucers],
    react: [landBullets, crashShip],
    settle: [splitAsteroids, respawnShip, rescuePlayers],
  },
  status,
  boards: { daily: true },
  invariants,
});
