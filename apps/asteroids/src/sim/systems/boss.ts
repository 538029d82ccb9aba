import {
  atan2,
  cos,
  Died,
  type Entity,
  Health,
  hypot,
  livesOf,
  ownerOf,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  Safe,
  setLives,
  sin,
  TAU,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { BOSSES } from '../bosses';
import { Boss, Guard, Hazard, Ship, Storm } from '../components';
import { BossRoared, LifeWon } from '../events';
import { ownership } from '../players';
import { BossGuard, SectorBoss } from '../prefabs';
import { Campaign, SECTOR_COUNT } from '../sectors';
import { Tuning } from '../tuning';
import { startBlast } from './blasts';
import { attack } from './boss-attacks';
import { protect } from './hits';
import { leavePickup } from './pickups';
import { headFor } from './steering';

/** The radii of a boss's path, as shares of the arena. It keeps clear of the centre, where ships return. */
const PATH = { x: 0.32, y: 0.29 };
/** Guards must outpace a charge. */
const GUARD_PACE = 1.5;

function onPath(world: ReadonlyWorld, orbit: number): Vector {
  const { x, y, width, height } = world.tuning(Tuning).arena;
  return {
    x: x + width * (0.5 + PATH.x * cos(orbit)),
    y: y + height * (0.5 + PATH.y * sin(orbit)),
  };
}

/** It is harmless, and can't be harmed, until it has arrived. */
export function spawnBoss(world: World, sector: number): void {
  const { hits, hitsPerSector, teamShare, arrivalTime } = world.tuning(Tuning).boss;
  const max = Math.round((hits + sector * hitsPerSector) * (1 + teamShare * (world.players - 1)));
  const orbit = world.random('boss').pick([0, Math.PI]);
  const boss = world.spawn(
    SectorBoss,
    Boss({ sector, orbit, actsAt: world.time + arrivalTime }),
    Position(onPath(world, orbit)),
    Health({ current: max, max }),
    Safe({ seconds: arrivalTime }),
  );
  world.remove(boss, Hazard);
  world.emit(BossRoared, { boss });
}

function replaceGuards(world: World, boss: Entity): void {
  const { sector, phase } = world.get(boss, Boss);
  const { guards } = BOSSES[sector][phase];
  for (const guard of world.query(Guard)) world.despawn(guard);
  for (let i = 0; i < guards; i++) {
    world.spawn(
      BossGuard,
      Guard({ slot: (TAU * i) / guards }),
      Position(world.get(boss, Position)),
    );
  }
}

function act(world: World, boss: Entity): void {
  const { arena, boss: tuning } = world.tuning(Tuning);
  const { state, aim } = world.get(boss, Boss);
  switch (state) {
    case 'arriving':
      world.add(boss, Boss({ state: 'circling' }), Hazard);
      replaceGuards(world, boss);
      break;
    case 'circling':
      if (world.first(Ship)) attack(world, boss);
      break;
    case 'aiming':
      world.add(
        boss,
        Boss({ state: 'charging', actsAt: world.time + tuning.charge.seconds }),
        Velocity(polar(aim, tuning.charge.speed)),
      );
      break;
    case 'charging': {
      // It takes up its path again at the nearest point.
      const { x, y } = world.get(boss, Position);
      const orbit = atan2((y - arena.y) / arena.height - 0.5, (x - arena.x) / arena.width - 0.5);
      world.add(
        boss,
        Boss({ state: 'circling', orbit, actsAt: world.time + tuning.charge.recovery }),
      );
      break;
    }
    case 'dying': {
      const reach = hypot(arena.width, arena.height) / 2;
      startBlast(world, boss, { source: 'boss', reach, player: ownerOf(world, boss) });
      world.despawn(boss);
    }
  }
}

export function steerBoss(world: World): void {
  const { orbitSpeed, speed } = world.tuning(Tuning).boss;
  const { state, orbit, actsAt } = world.store(Boss);
  for (const boss of world.query(Boss)) {
    if (state[boss] === 'circling') {
      orbit[boss] += orbitSpeed * world.dt;
      headFor(world, boss, onPath(world, orbit[boss]), speed);
    }
    if (world.time >= actsAt[boss]) act(world, boss);
  }
}

export function steerGuards(world: World): void {
  const boss = world.first(Boss);
  if (!boss) return;
  const { guard: tuning, charge } = world.tuning(Tuning).boss;
  const { x, y } = world.get(boss, Position);
  for (const guard of world.query(Guard)) {
    const angle = world.get(guard, Guard).slot + tuning.turnSpeed * world.time;
    const offset = polar(angle, tuning.distance);
    headFor(world, guard, { x: x + offset.x, y: y + offset.y }, GUARD_PACE * charge.speed);
    world.add(guard, Rotation({ angle }));
  }
}

/** The last hit ends the danger at once, and earns everyone who is still in the run a life. */
function defeat(world: World, boss: Entity, by: Entity | undefined): void {
  const { dyingTime, arrivalTime } = world.tuning(Tuning).boss;
  world.add(
    boss,
    Boss({ state: 'dying', actsAt: world.time + dyingTime }),
    Velocity({ x: 0, y: 0 }),
    // Its last blast pays whoever killed it.
    ...ownership(world, ownerOf(world, by)),
  );
  world.remove(boss, Hazard);
  for (const storm of world.query(Storm)) world.despawn(storm);
  for (const ship of world.query(Ship)) protect(world, ship, dyingTime + arrivalTime);
  const { sector } = world.get(boss, Boss);
  if (sector === SECTOR_COUNT - 1) {
    world.resource(Campaign).isWon = true;
    return;
  }
  // The next sector starts at a checkpoint, which would be a trap with too few lives.
  const fewestLives = world.tuning(Tuning).ship.lives + sector;
  for (let player = 0; player < world.players; player++) {
    if (livesOf(world, player) === 0) continue;
    setLives(world, player, Math.max(livesOf(world, player) + 1, fewestLives));
    world.emit(LifeWon, { player });
  }
}

/** Moves a boss on to the phase that its health has reached, and ends it at none. */
export function advanceBoss(world: World): void {
  for (const { entity, by } of world.events(Died)) {
    if (world.has(entity, Boss)) defeat(world, entity, by);
  }
  for (const boss of world.query(Boss)) {
    const { current, max } = world.get(boss, Health);
    const { sector, phase } = world.get(boss, Boss);
    if (current === 0 || current > max * (1 - (phase + 1) / BOSSES[sector].length)) continue;
    const { roarTime } = world.tuning(Tuning).boss;
    world.add(
      boss,
      Boss({ phase: phase + 1, state: 'circling', attacks: 0, actsAt: world.time + roarTime }),
      Safe({ seconds: roarTime }),
    );
    replaceGuards(world, boss);
    leavePickup(world, boss);
    world.emit(BossRoared, { boss });
  }
}
