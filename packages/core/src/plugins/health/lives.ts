import { defineComponent } from '../../kernel/component/component';
import { defineEvent } from '../../kernel/event/event';
import { checkPlayer } from '../../kernel/settings/players';
import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';

/** The lives that are left. With several players it is the sum of all, and {@link livesOf} gives each one's. */
export const Lives = defineResource('Lives', { count: 0 });

/** By player. It is used only where there are several. */
const PlayerLives = defineResource<Record<number, number | undefined>>('PlayerLives', {});

/** Tags an entity whose death takes one of its owner's lives, or else one of player 0's. */
export const CostsLife = defineComponent('CostsLife');

/** A player lost a life, and has this many left. `player` is given where there are several. */
export const LifeLost = defineEvent<{ left: number; player?: number }>('LifeLost');

/** How many lives one player has left. */
export function livesOf(world: ReadonlyWorld, player: number): number {
  checkPlayer(player, world.players);
  if (world.players === 1) return world.resource(Lives).count;
  return world.resource(PlayerLives)[player] ?? 0;
}

/** Gives one player that many lives in all. */
export function setLives(world: World, player: number, count: number): void {
  const before = livesOf(world, player);
  const lives = world.resource(Lives);
  lives.count = world.players === 1 ? count : lives.count - before + count;
  if (world.players > 1) world.resource(PlayerLives)[player] = count;
}

/** Takes one of a player's lives, if any is left. */
export function loseLife(world: World, player = 0): void {
  const before = livesOf(world, player);
  if (before <= 0) return;
  const left = before - 1;
  setLives(world, player, left);
  world.emit(LifeLost, world.players === 1 ? { left } : { left, player });
}
