import {
  type Entity,
  Position,
  type ReadonlyWorld,
  Safe,
  type Vector,
  type World,
} from '@playhead/core';
import { type Character, characterOf, Dashed, launch, touching } from '@playhead/physics';
import { pickTreasure } from '../cave/contents';
import {
  CHARGING,
  Dropped,
  Enemy,
  exploringBeagles,
  hasPower,
  playerOf,
  StageTimer,
  speciesOf,
  Treasure,
  Visit,
} from '../components';
import { Clanged, EnemyKilled, type Kill } from '../events';
import { HeartPrefab, HOPPING, TreasurePrefab } from '../prefabs';
import { type Species, Tuning } from '../tuning';
import { hurt, kill, knockBack } from './harm';

const DROP_DELAY = 0.3;
/** How long a beagle is safe after its dash has glanced off armour. */
const GLANCE_TIME = 0.7;

export type Meeting = 'dash' | 'stomp' | 'miss' | 'hurt';

/** What a touch comes to. With its feet above an enemy's middle, the beagle is never hurt. */
export function meetingOf(beagle: Character, isCharging: boolean, enemy: Vector): Meeting {
  if (isCharging) return 'dash';
  if (beagle.y + beagle.height / 2 > enemy.y + 1) return 'hurt';
  return beagle.speedY > 0 ? 'stomp' : 'miss';
}

/** The exceptions: an urchin's spines turn a stomp, and a ram's armour turns a dash at its face. */
export function isGuarded(
  species: Species,
  by: Kill,
  beagle: Vector,
  enemy: Vector & { facing: number },
): boolean {
  if (species === 'urchin') return by === 'stomp';
  return species === 'ram' && by === 'dash' && (beagle.x - enemy.x) * enemy.facing > 0;
}

/** Whether a beagle is in a dash, or just out of one. */
export function isCharging(world: ReadonlyWorld, beagle: Entity): boolean {
  return world.timeLeft(CHARGING[playerOf(world, beagle)]) > 0;
}

function glanceOff(world: World, beagle: Entity, at: Vector): void {
  const player = playerOf(world, beagle);
  world.stopTimer(CHARGING[player]);
  if (!world.has(beagle, Safe)) world.add(beagle, Safe({ seconds: GLANCE_TIME }));
  knockBack(world, beagle, at);
  world.emit(Clanged, { at, player });
}

function meet(world: World, beagle: Entity): void {
  const tuning = world.tuning(Tuning);
  if (world.events(Dashed).some(({ entity }) => entity === beagle))
    world.startTimer(
      CHARGING[playerOf(world, beagle)],
      tuning.moves.dashTime + tuning.beagle.dashGrace,
    );
  const character = characterOf(world, beagle);
  const isComet = hasPower(world, beagle, 'comet');
  for (const { entity: enemy } of touching(world, beagle)) {
    if (!world.has(enemy, Enemy) || !world.isAlive(enemy)) continue;
    const at = world.get(enemy, Position);
    const by = meetingOf(character, isComet || isCharging(world, beagle), at);
    if (by === 'miss') continue;
    if (by === 'hurt') {
      hurt(world, beagle, at, enemy);
    } else if (
      isComet ||
      !isGuarded(speciesOf(world, enemy), by, character, characterOf(world, enemy))
    ) {
      kill(world, enemy, beagle, by);
      if (by === 'stomp')
        launch(world, beagle, { height: tuning.beagle.stompBounce, recharges: true });
    } else if (by === 'stomp') {
      hurt(world, beagle, at, enemy);
    } else {
      glanceOff(world, beagle, at);
    }
  }
}

export function meetEnemies(world: World): void {
  for (const beagle of exploringBeagles(world)) meet(world, beagle);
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
