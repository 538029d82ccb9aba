import { atan2, lerp, Position, polar, sin, Velocity, Wave, type World } from '@playhead/core';
import { Alien, Ship } from '../components';
import { AlienPrefab, BombPrefab } from '../prefabs';
import { Tuning } from '../tuning';

/** Each wave has one more row, and swoops in from above the screen. */
export function spawnSwarm(world: World, wave: number): void {
  const { columns, mostRows, top, spacing } = world.tuning(Tuning).swarm;
  for (let row = 0; row < Math.min(wave + 2, mostRows); row++) {
    for (let column = 0; column < columns; column++) {
      const x = (column - (columns - 1) / 2) * spacing;
      const y = top + row * spacing;
      world.spawn(AlienPrefab, Alien({ x, y, row }), Position({ x: x * 4, y: y - 800 }));
    }
  }
}

export function flyInFormation(world: World): void {
  const { sway, pull } = world.tuning(Tuning).swarm;
  const { x, y } = world.store(Position);
  for (const alien of world.query(Alien)) {
    const home = world.get(alien, Alien);
    x[alien] = lerp(x[alien], home.x + sway * sin(world.time + home.row / 2), pull * world.dt);
    y[alien] = lerp(y[alien], home.y + 12 * sin(3 * world.time + home.x / 90), pull * world.dt);
  }
}

export function bombInterval(world: World): number {
  return world.tuning(Tuning).bomb.interval / world.resource(Wave).number;
}

export function dropBomb(world: World): void {
  const ship = world.first(Ship);
  const aliens = world.query(Alien);
  if (!ship || aliens.length === 0) return;
  const from = world.get(world.random().pick(aliens), Position);
  const to = world.get(ship, Position);
  const velocity = polar(atan2(to.y - from.y, to.x - from.x), world.tuning(Tuning).bomb.speed);
  world.spawn(BombPrefab, Position(from), Velocity(velocity));
}
