import {
  atan2,
  type Entity,
  hypot,
  OwnedBy,
  offsetBetween,
  ownerOf,
  type Part,
  Position,
  polar,
  type ReadonlyWorld,
  TAU,
  type Vector,
} from '@playhead/core';
import { Ship } from './components';
import { Tuning } from './tuning';

const UP = -Math.PI / 2;

/** The number of the player whose ship or bullet this is. */
export function pilotOf(world: ReadonlyWorld, entity: Entity): number {
  return ownerOf(world, entity) ?? 0;
}

/** Marks an entity as a player's. A lone player's carry no mark, as in every stored run. */
export function ownership(world: ReadonlyWorld, player: number | undefined): Part[] {
  return player === undefined || world.players === 1 ? [] : [OwnedBy({ player })];
}

/** A player's ship, unless it is away. */
export function shipOf(world: ReadonlyWorld, player: number): Entity | undefined {
  return world.query(Ship).find((ship) => pilotOf(world, ship) === player);
}

/** Where a player's ship arrives. A lone one has the centre, and several stand back to back round it. */
export function startOf(world: ReadonlyWorld, player: number): { place: Vector; angle: number } {
  if (world.players === 1) return { place: { x: 0, y: 0 }, angle: UP };
  const angle = UP + (TAU * (player - 0.5)) / world.players;
  return { place: polar(angle, world.tuning(Tuning).team.startRadius), angle };
}

/** The distance between two places, by the shortest way round the edges. */
export function distanceBetween(world: ReadonlyWorld, from: Vector, to: Vector): number {
  const { x, y } = offsetBetween(world, from, to);
  return hypot(x, y);
}

/** The ship that is nearest to a place. There must be one. */
export function nearestShip(world: ReadonlyWorld, place: Vector): Entity {
  const distanceTo = (ship: Entity): number =>
    distanceBetween(world, place, world.get(ship, Position));
  return world
    .query(Ship)
    .reduce((best, ship) => (distanceTo(ship) < distanceTo(best) ? ship : best));
}

/** The direction from a place to the nearest ship. There must be one. */
export function bearingToShip(world: ReadonlyWorld, place: Vector): number {
  const { x, y } = offsetBetween(world, place, world.get(nearestShip(world, place), Position));
  return atan2(y, x);
}
