import { damage, type Entity, Position, type Vector, type World } from '@playhead/core';
import { type Character, characterOf, Dashed, launch, touching } from '@playhead/physics';
import { pickTreasure } from '../cave/contents';
import {
  Beagle,
  CHARGING,
  Dropped,
  Enemy,
  Fainted,
  isStanding,
  playerOf,
  StageTimer,
  Treasure,
  Visit,
} from '../components';
import { EnemyKilled } from '../events';
import { HeartPrefab, HOPPING, TreasurePrefab } from '../prefabs';
import { Tuning } from '../tuning';

const DROP_DELAY = 0.3;

/** What a touch comes to. With its feet above an enemy's middle, the beagle is never hurt. */
export function meetingOf(
  beagle: Character,
  isCharging: boolean,
  enemy: Vector,
): 'dash' | 'stomp' | 'miss' | 'hurt' {
  if (isCharging) return 'dash';
  if (beagle.y + beagle.height / 2 > enemy.y + 1) return 'hurt';
  return beagle.speedY > 0 ? 'stomp' : 'miss';
}

function hurt(world: World, beagle: Entity, enemy: Entity): void {
  const outcome = damage(world, beagle, 1, enemy);
  if (outcome === 'unharmed') return;
  const { beagle: tuned, endingTime } = world.tuning(Tuning);
  const away = world.get(beagle, Position).x < world.get(enemy, Position).x ? -1 : 1;
  launch(world, beagle, {
    height: tuned.knockbackHeight,
    speedX: away * tuned.knockbackSpeed,
    stun: tuned.stunTime,
  });
  if (outcome !== 'killed') return;
  if (world.query(Beagle).some((each) => isStanding(world, each))) {
    world.add(beagle, Fainted);
  } else {
    world.resource(Visit).stage = 'fainting';
    world.startTimer(StageTimer, endingTime);
  }
}

function meet(world: World, beagle: Entity): void {
  const visit = world.resource(Visit);
  const tuning = world.tuning(Tuning);
  const charging = CHARGING[playerOf(world, beagle)];
  if (world.events(Dashed).some(({ entity }) => entity === beagle))
    world.startTimer(charging, tuning.moves.dashTime + tuning.beagle.dashGrace);
  const character = characterOf(world, beagle);
  for (const { entity: enemy } of touching(world, beagle)) {
    if (!world.has(enemy, Enemy) || !world.isAlive(enemy)) continue;
    const by = meetingOf(character, world.timeLeft(charging) > 0, world.get(enemy, Position));
    if (by === 'hurt') hurt(world, beagle, enemy);
    if (by === 'hurt' || by === 'miss') continue;
    damage(world, enemy, 1, beagle);
    visit.enemies--;
    world.emit(EnemyKilled, { enemy, by });
    if (by === 'stomp')
      launch(world, beagle, { height: tuning.beagle.stompBounce, recharges: true });
  }
}

export function meetEnemies(world: World): void {
  if (world.resource(Visit).stage !== 'exploring') return;
  for (const beagle of world.query(Beagle)) if (isStanding(world, beagle)) meet(world, beagle);
}

export function dropLoot(world: World): void {
  const tuning = world.tuning(Tuning);
  const { heartChance, treasureChance } = tuning.enemies;
  for (const { enemy } of world.events(EnemyKilled)) {
    const random = world.random('loot');
    const roll = random.range(0, 1);
    const { x, y } = world.get(enemy, Position);
    const parts = [
      ...HOPPING,
      Position({ x, y: y - 2 }),
      Dropped({ readyAt: world.time + DROP_DELAY }),
    ];
    if (roll < heartChance) world.spawn(HeartPrefab, ...parts);
    else if (roll < heartChance + treasureChance)
      world.spawn(TreasurePrefab, Treasure({ kind: pickTreasure(random, tuning) }), ...parts);
  }
}

export function finishFainting(world: World): void {
  const visit = world.resource(Visit);
  if (visit.stage === 'fainting' && world.timerEnded(StageTimer)) visit.stage = 'over';
}
