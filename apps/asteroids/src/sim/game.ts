import {
  collision,
  defineGame,
  health,
  lifetime,
  movement,
  pooling,
  type System,
  score,
  since,
  speedControl,
  timedSpawning,
  wrapAround,
} from '@playhead/core';
import { actions, options } from './actions';
import { invariants } from './invariants';
import { poolSizes, sectorPoolSizes } from './prefabs';
import { status } from './status';
import { knockArmour, splitAsteroids, steerMagnets } from './systems/asteroids';
import { spreadBlasts } from './systems/blasts';
import { breakStreak, payBonus } from './systems/bonus';
import { advanceBoss, steerBoss, steerGuards } from './systems/boss';
import { crashShip, landBullets } from './systems/hits';
import { collectPickups, dropPickups } from './systems/pickups';
import { fireSaucers, saucerInterval, spawnSaucer } from './systems/saucers';
import { launchShips, rescuePlayers, respawnShip, steerShip } from './systems/ship';
import { blowStorms, burnShips, forecastStorm, stormInterval } from './systems/storms';
import { waves } from './systems/waves';
import { dropBombs, expireWeapons, fireShip, issueBombs } from './systems/weapons';
import { Tuning } from './tuning';

/** The rules that brought sectors, with their pick-ups, rocks, storms, bosses and bonuses. */
const SECTORS = { rules: 2 };

function inSectors(...systems: System[]): System[] {
  return systems.map((system) => since(SECTORS, system));
}

export const game = defineGame({
  id: 'asteroids',
  rules: 2,
  players: { min: 1, max: 4 },
  actions,
  options,
  tuning: Tuning,
  plugins: [
    pooling(poolSizes),
    since(SECTORS, { ...pooling(sectorPoolSizes), name: 'sectorPooling' }),
    since(SECTORS, { name: 'bombs', setup: issueBombs }),
    lifetime(),
    health({ lives: (settings) => settings.tuning(Tuning).ship.lives }),
    waves(),
    timedSpawning({ name: 'saucers', every: saucerInterval, spawn: spawnSaucer }),
    since(SECTORS, timedSpawning({ name: 'storms', every: stormInterval, spawn: forecastStorm })),
    speedControl(),
    movement(),
    wrapAround((settings) => settings.tuning(Tuning).arena),
    collision(),
    score(),
  ],
  setup: launchShips,
  systems: {
    control: [
      steerShip,
      fireShip,
      fireSaucers,
      ...inSectors(expireWeapons, dropBombs, steerMagnets, steerBoss, steerGuards, blowStorms),
    ],
    react: [
      landBullets,
      crashShip,
      ...inSectors(knockArmour, spreadBlasts, burnShips, collectPickups),
    ],
    settle: [
      splitAsteroids,
      ...inSectors(dropPickups, advanceBoss, breakStreak, payBonus),
      respawnShip,
      rescuePlayers,
    ],
  },
  status,
  boards: { daily: true },
  invariants,
});
