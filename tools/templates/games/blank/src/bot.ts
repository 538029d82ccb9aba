import { type Bot, Position } from '@playhead/core';
import { type game, Spark } from './sim/game';

/** Points at the spark. */
export function createBot(): Bot<typeof game.actions> {
  return ({ world }) => {
    const spark = world.first(Spark);
    return spark ? { aim: world.get(spark, Position) } : {};
  };
}
