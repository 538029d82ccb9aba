import {
  addScore,
  damage,
  newContacts,
  Position,
  Safe,
  teleport,
  Velocity,
  type World,
} from '@playhead/core';
import { PlatformerIntent } from '@playhead/physics';
import { actions } from '../actions';
import { Coin, Flag, Goal, Hero } from '../components';
import { levelArea } from '../level';
import { Tuning } from '../tuning';

export function steerHero(world: World): void {
  const intent = { move: world.input.axis(actions.move), jump: world.input.held(actions.jump) };
  for (const hero of world.query(Hero)) world.add(hero, PlatformerIntent(intent));
}

export function collectCoins(world: World): void {
  for (const [, coin] of newContacts(world, Hero, Coin)) {
    addScore(world, world.tuning(Tuning).coin.points, world.get(coin, Position));
    world.despawn(coin);
  }
}

export function reachFlag(world: World): void {
  for (const _ of newContacts(world, Hero, Flag)) world.resource(Goal).isReached = true;
}

/** A fall always costs a heart, and starts the level again. */
export function fishOutHero(world: World): void {
  for (const hero of world.query(Hero)) {
    if (world.get(hero, Position).y < levelArea().height) continue;
    world.remove(hero, Safe);
    if (damage(world, hero, 1) === 'killed') continue;
    teleport(world, hero, world.get(hero, Hero));
    world.add(hero, Velocity({ x: 0, y: 0 }));
  }
}
