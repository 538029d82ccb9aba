import { type Entity, Velocity, type World } from '@playhead/core';
import { Platformer, PlatformerState } from './components';
import { speedToRise } from './gravity';

/** How a character is thrown. */
export interface Launch {
  /** How high it goes, in world units. */
  readonly height: number;
  /** Its speed across; by default, it keeps the one it has. */
  readonly speedX?: number;
  /** Seconds for which it ignores its intent. */
  readonly stun?: number;
  /** Gives back its air jumps and dashes. */
  readonly recharges?: boolean;
}

/** Throws a character upwards, as a spring, a stomp or a blow does. It ends any dash. */
export function launch(
  world: World,
  entity: Entity,
  { height, speedX, stun = 0, recharges }: Launch,
): void {
  if (!(height >= 0)) throw new Error(`A launch's "height" must be 0 or more, not ${height}`);
  const moves = world.get(entity, Platformer);
  world.add(
    entity,
    Velocity({ x: speedX ?? world.get(entity, Velocity).x, y: -speedToRise(moves, height) }),
    PlatformerState({
      isGrounded: false,
      isJumping: false,
      isClimbing: false,
      graceLeft: 0,
      dashLeft: 0,
      stunLeft: stun,
    }),
  );
  if (recharges) {
    world.add(
      entity,
      PlatformerState({ airJumpsLeft: moves.airJumps, airDashesLeft: moves.airDashes }),
    );
  }
}
