import { createWorld, Position, parseTileGrid, Velocity } from '@playhead/core';
import {
  Body,
  BoxShape,
  characterOf,
  Platformer,
  PlatformerIntent,
  platformerPhysics,
  polygonShape,
} from '../src';

export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** By tile: a slope that rises to the right, and one that falls. */
const SHAPES = {
  4: [points([0, 16], [16, 0], [16, 16])],
  5: [points([0, 0], [16, 16], [0, 16])],
};

export function terrainFrom(lines) {
  return {
    grid: parseTileGrid(lines, { '#': 1, '=': 2, H: 3, '/': 4, '`': 5 }, { tileWidth: 16 }),
    isOneWay: (tile) => tile === 2,
    isLadder: (tile) => tile === 3,
    shapesOf: (tile) => SHAPES[tile],
  };
}

/** A character 12 by 20 with its feet at a place, among tiles of 16 or none. */
export function level({ lines, x = 0, feet = 0, moves = {}, substeps = 1 } = {}) {
  const terrain = lines && terrainFrom(lines);
  const plugins = [platformerPhysics({ terrain: () => terrain, substeps })];
  const world = createWorld({ plugins, capacity: 256 });
  const place = Position({ x, y: feet - 10 });
  const hero = world.spawn(Platformer(moves), BoxShape({ width: 12, height: 20 }), place);
  function now() {
    const character = characterOf(world, hero);
    return { ...character, feet: character.y + character.height / 2 };
  }
  /** Steps with an intent, and gives the character after each tick. */
  function hold(intent, ticks = 1) {
    const released = { move: 0, climb: 0, jump: false, dash: false, drop: false };
    world.add(hero, PlatformerIntent({ ...released, ...intent }));
    return Array.from({ length: ticks }, () => {
      world.step();
      return now();
    });
  }
  /** A box by its top left corner; with a velocity, a moving one. */
  function block(left, top, width, height, velocity, ...parts) {
    return world.spawn(
      Body({ kind: velocity ? 'moving' : 'static' }),
      BoxShape({ width, height }),
      Position({ x: left + width / 2, y: top + height / 2 }),
      Velocity(velocity ?? {}),
      ...parts,
    );
  }
  const polygon = (...pairs) =>
    world.spawn(Body({ kind: 'static' }), polygonShape(points(...pairs)));
  return { world, hero, terrain, now, hold, block, polygon };
}

export const isAlwaysGrounded = (path) => path.every(({ isGrounded }) => isGrounded);
