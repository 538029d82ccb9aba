import { clamp, type Entity, Position, type World, without } from '@playhead/core';
import { Platformer, PlatformerIntent, PlatformerState } from '@playhead/physics';
import { actions } from '../actions';
import { patrol } from '../aliens/minds';
import { Beagle, caveOf, Enemy, hasPower, isStanding, Mind, playerOf, Visit } from '../components';
import { TILE, type Tuned, Tuning } from '../tuning';

/** On slick ground the beagle keeps more of its grip in the air, so that it can still aim a landing. */
const SLICK_AIR_CONTROL = 2;

/** A beagle's moves, as its powers and the cave's twist change them. */
function movesOf(world: World, beagle: Entity): Tuned['moves'] {
  const { moves: tuned, powers, twists } = world.tuning(Tuning);
  const { twist } = caveOf(world).level;
  const moves = { ...tuned };
  if (hasPower(world, beagle, 'comet')) moves.runSpeed *= powers.comet.haste;
  if (twist === 'float') {
    moves.riseTime *= twists.float.slowness;
    moves.fallTime *= twists.float.slowness;
    moves.maxFallSpeed /= twists.float.slowness;
  } else if (twist === 'slick') {
    moves.stopTime = twists.slick.stopTime;
    moves.airControl *= SLICK_AIR_CONTROL;
  }
  return moves;
}

function steer(world: World, beagle: Entity): void {
  const input = world.inputOf(playerOf(world, beagle));
  const { stage } = world.resource(Visit);
  // Given on each tick, so that a retune in the inspector is felt at once.
  world.add(beagle, Platformer(movesOf(world, beagle)));
  if (stage === 'exploring' && isStanding(world, beagle)) {
    world.add(
      beagle,
      PlatformerIntent({
        move: input.axis(actions.move),
        jump: input.held(actions.jump),
        dash: input.held(actions.dash),
      }),
    );
    return;
  }
  const toDoor = caveOf(world).level.exit.x + 0.5 - world.get(beagle, Position).x / TILE;
  world.add(
    beagle,
    PlatformerIntent({
      move: stage === 'leaving' ? clamp(toDoor, -1, 1) : 0,
      jump: false,
      dash: false,
    }),
  );
}

export function steerBeagle(world: World): void {
  for (const beagle of world.query(Beagle)) steer(world, beagle);
}

export function steerEnemies(world: World): void {
  const { grid } = caveOf(world);
  const { move } = world.store(PlatformerIntent);
  const { facing } = world.store(PlatformerState);
  for (const enemy of world.query(Enemy, without(Mind))) {
    move[enemy] = patrol(grid, world.get(enemy, Position), facing[enemy]);
  }
}
