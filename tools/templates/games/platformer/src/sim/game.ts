import { collision, defineGame, Health, health, Score, score } from '@playhead/core';
import { platformerPhysics } from '@playhead/physics';
import { actions } from './actions';
import { Goal, Hero } from './components';
import { terrain } from './level';
import { spawnLevel } from './prefabs';
import { collectCoins, fishOutHero, reachFlag, steerHero } from './systems/hero';
import { meetSlimes, paceSlimes } from './systems/slimes';
import { Tuning } from './tuning';

export const game = defineGame({
  id: 'platformer',
  actions,
  tuning: Tuning,
  plugins: [health(), platformerPhysics({ terrain, substeps: 1 }), collision(), score()],
  setup: spawnLevel,
  systems: {
    control: [steerHero, paceSlimes],
    react: [collectCoins, meetSlimes, reachFlag, fishOutHero],
  },
  status: (world) => {
    const hero = world.first(Hero);
    return {
      phase: world.resource(Goal).isReached ? 'won' : hero ? 'playing' : 'lost',
      score: world.resource(Score).points,
      hearts: hero ? world.get(hero, Health).current : 0,
    };
  },
});
