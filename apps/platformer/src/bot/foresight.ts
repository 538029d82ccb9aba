import { type Entity, Position, type ReadonlyWorld, type Vector, Velocity } from '@playhead/core';
import { type Character, characterOf, Platformer, stepCharacter } from '@playhead/physics';
import { type Deed, patrol, think } from '../sim/aliens/minds';
import { arenaOf, BOSS_SIZE, isArmed, isInside, stepSaucer } from '../sim/aliens/saucer';
import { isInGround, SHOT_SIZE, type ShotPlan } from '../sim/aliens/shots';
import { Boss, caveOf, Enemy, groundOf, Mind, Shot, speciesOf } from '../sim/components';
import { saucerOf } from '../sim/systems/boss';
import { isGuarded, type Meeting, meetingOf } from '../sim/systems/combat';
import { ENEMY_SIZE, isWatcher, Tuning } from '../sim/tuning';

interface Sighting extends Vector {
  readonly facing: number;
  readonly isHarmless?: boolean;
}

/** Something that moves and may hurt, with where it will be on each tick to come. */
export interface Threat {
  readonly path: readonly (Sighting | undefined)[];
  readonly size: typeof ENEMY_SIZE;
  readonly isBoss?: boolean;
  meet(beagle: Character, sighting: Sighting): Meeting;
}

/** What every forecast shares. Aliens are taken to see the beagle where it is now. */
interface Outlook {
  readonly world: ReadonlyWorld;
  readonly prey: Vector;
  readonly ticks: number;
  /** The shots to come, each with the tick on which it is fired. */
  readonly shots: [ShotPlan, number][];
}

export function isNear(a: Vector, b: Vector, across: number, down: number): boolean {
  return Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
}

function followEnemy({ world, prey, ticks, shots }: Outlook, enemy: Entity): Threat {
  const terrain = groundOf(world);
  const self = characterOf(world, enemy);
  const kind = speciesOf(world, enemy);
  const mind = isWatcher(kind) && { ...world.get(enemy, Mind) };
  const pace = world.has(enemy, Platformer) && world.get(enemy, Platformer);
  const path = Array.from({ length: ticks }, (_, tick) => {
    const deed: Deed =
      mind && isWatcher(kind)
        ? think(kind, mind, self, prey, terrain.grid, world.tuning(Tuning))
        : { intent: { move: patrol(terrain.grid, self, self.facing) } };
    if (pace) stepCharacter(self, pace, deed.intent ?? {}, terrain);
    else Object.assign(self, deed.place);
    if (deed.shot) shots.push([deed.shot, tick]);
    return { x: self.x, y: self.y, facing: self.facing };
  });
  return {
    path,
    size: ENEMY_SIZE,
    meet(beagle, sighting): Meeting {
      const by = meetingOf(beagle, beagle.dashLeft > 0, sighting);
      const isAttack = by === 'dash' || by === 'stomp';
      return isAttack && isGuarded(kind, by, beagle, sighting) ? 'hurt' : by;
    },
  };
}

function followBoss({ world, prey, ticks, shots }: Outlook, boss: Entity): Threat {
  const { level, grid } = caveOf(world);
  const arena = arenaOf(level);
  const saucer = saucerOf(world, boss);
  const seen = isInside(arena, prey) ? prey : undefined;
  const path = Array.from({ length: ticks }, (_, tick) => {
    for (const shot of stepSaucer(saucer, seen, arena, grid, world.tuning(Tuning)))
      shots.push([shot, tick]);
    const { x, y, mood } = saucer;
    return mood === 'rising' ? undefined : { x, y, facing: 1, isHarmless: !isArmed(saucer) };
  });
  return {
    path,
    size: BOSS_SIZE,
    isBoss: true,
    meet(beagle, sighting): Meeting {
      if (!sighting.isHarmless) return 'hurt';
      const by = meetingOf(beagle, beagle.dashLeft > 0, sighting);
      return by === 'hurt' ? 'miss' : by;
    },
  };
}

function followShot({ world, ticks }: Outlook, { x, y, velocity }: ShotPlan, from: number): Threat {
  const path: Sighting[] = [];
  for (let tick = from; tick < ticks; tick++) {
    const time = (tick - from + 1) * world.dt;
    const place = { x: x + velocity.x * time, y: y + velocity.y * time, facing: 1 };
    if (isInGround(caveOf(world).grid, place)) break;
    path[tick] = place;
  }
  return { path, size: SHOT_SIZE, meet: () => 'hurt' };
}

/** Works out where the enemies, the boss and the shots within `sight` of a beagle will go. */
export function foresee(
  world: ReadonlyWorld,
  prey: Vector,
  sight: number,
  ticks: number,
): Threat[] {
  const near = (entities: readonly Entity[]): Entity[] =>
    entities.filter((each) => isNear(world.get(each, Position), prey, sight, 2 * sight));
  const shots = near(world.query(Shot)).flatMap((shot): Outlook['shots'] => {
    const { kind } = world.get(shot, Shot);
    const plan = { kind, ...world.get(shot, Position), velocity: world.get(shot, Velocity) };
    return kind === 'bark' ? [] : [[plan, 0]];
  });
  const outlook = { world, prey, ticks, shots };
  const shooters = [
    ...near(world.query(Enemy)).map((enemy) => followEnemy(outlook, enemy)),
    ...near(world.query(Boss)).map((boss) => followBoss(outlook, boss)),
  ];
  return [...shooters, ...shots.map(([shot, from]) => followShot(outlook, shot, from))];
}
