import {
  chasing,
  collision,
  defineGame,
  Health,
  health,
  inMode,
  lifetime,
  modes,
  movement,
  score,
  scoreOf,
  timedSpawning,
  topDownMovement,
} from '@playhead/core';
import { actions } from './actions';
import { Hero, Menu, Place } from './components';
import { wallsOf } from './level';
import { HeroPrefab, spawnLevel } from './prefabs';
import { landSparks, shootSparks, steerHero } from './systems/hero';
import { biteHero, raiseFoes } from './systems/horde';
import { answerKeeper, openMenus, takeGift, useItem } from './systems/menus';
import { isWon, touchThings } from './systems/quest';
import { Tuning } from './tuning';

export const game = defineGame({
  id: 'adventure',
  actions,
  tuning: Tuning,
  plugins: [
    modes(Place, { enter: { Glade: [spawnLevel], Barrow: [spawnLevel] } }),
    modes(Menu),
    timedSpawning({ name: 'foes', every: (w) => w.tuning(Tuning).crystal.every, spawn: raiseFoes }),
    chasing({ target: Hero, terrain: wallsOf, budget: 100 }),
    lifetime(),
    health(),
    movement(),
    topDownMovement({ terrain: wallsOf }),
    collision(),
    score(),
  ],
  setup: (world) => world.spawn(HeroPrefab),
  systems: {
    // While a menu is open, time stands still and only its system runs.
    prepare: [
      inMode(Menu.talk, answerKeeper),
      inMode(Menu.gift, takeGift),
      inMode(Menu.bag, useItem),
    ],
    control: [steerHero, shootSparks],
    react: [landSparks, biteHero, touchThings],
    settle: [openMenus],
  },
  status: (world) => {
    const hero = world.first(Hero);
    return {
      phase: isWon(world) ? 'won' : hero ? 'playing' : 'lost',
      score: scoreOf(world, 0),
      hearts: hero ? world.get(hero, Health).current : 0,
    };
  },
});
