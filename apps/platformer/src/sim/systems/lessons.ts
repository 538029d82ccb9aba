import {
  cellsWithin,
  type Entity,
  Position,
  type ReadonlyWorld,
  type Vector,
  type World,
} from '@playhead/core';
import { SPIKES } from '../cave/terrain';
import {
  Boss,
  caveOf,
  Enemy,
  exploringBeagles,
  type Lesson,
  Lessons,
  Lift,
  Spring,
  speciesOf,
  Vent,
  Visit,
} from '../components';
import { PowerGained } from '../events';
import { isWatcher } from '../tuning';

/** How near a thing must be, each way, to count as met. */
const SIGHT = { x: 112, y: 64 };
/** How long a lesson or a cave's name is left up before another may take its place, in seconds. */
const READING_TIME = 3;
const TICKS_BETWEEN_LOOKS = 10;

function lessonsAround(world: ReadonlyWorld, { x, y }: Vector): (Lesson | false)[] {
  const isNear = (entity: Entity): boolean => {
    const place = world.get(entity, Position);
    return Math.abs(place.x - x) < SIGHT.x && Math.abs(place.y - y) < SIGHT.y;
  };
  const area = { x: x - SIGHT.x, y: y - SIGHT.y, width: 2 * SIGHT.x, height: 2 * SIGHT.y };
  const kinds = world
    .query(Enemy)
    .filter(isNear)
    .map((enemy) => speciesOf(world, enemy));
  return [
    world.query(Boss).some((boss) => world.get(boss, Boss).mood !== 'waiting') && 'boss',
    ...kinds.map((kind) => (kind === 'urchin' || isWatcher(kind)) && kind),
    world.query(Vent).some(isNear) && 'vent',
    cellsWithin(caveOf(world).grid, area, (tile) => tile === SPIKES).length > 0 && 'spikes',
    world.query(Lift).some(isNear) && 'lift',
    world.query(Spring).some(isNear) && 'spring',
  ];
}

/** Notes the first time that a run meets each new thing, so that the HUD can explain it. */
export function noteLessons(world: World): void {
  const lessons = world.resource(Lessons);
  const lastShown = Math.max(lessons.at, world.resource(Visit).startedAt);
  const isDue = world.tick % TICKS_BETWEEN_LOOKS === 0 && world.time > lastShown + READING_TIME;
  const met = [
    ...world.events(PowerGained).map(({ kind }) => kind),
    ...(isDue ? exploringBeagles(world) : []).flatMap((beagle) =>
      lessonsAround(world, world.get(beagle, Position)),
    ),
  ];
  const lesson = met.find((each) => each && !lessons.learnt.includes(each));
  if (!lesson) return;
  lessons.learnt.push(lesson);
  lessons.at = world.time;
}
