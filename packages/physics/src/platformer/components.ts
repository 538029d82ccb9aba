import {
  defineComponent,
  defineEvent,
  type Entity,
  f64,
  flag,
  i32,
  since,
  type Values,
} from '@playhead/core';
import { Body } from '../body/body';
import { BoxShape } from '../shape/shapes';

const ENGINE_2 = { engine: 2 };

/** What a character is asked to do. The game writes it in `control`, from input or from AI. */
export const PlatformerIntent = defineComponent('PlatformerIntent', {
  /** From -1 (left) to 1 (right). */
  move: f64(),
  /** Held, as a button is: the controller finds the presses. So is `dash`. */
  jump: flag(),
  dash: flag(),
  /** While set, the character falls through one-way tiles and bodies. */
  drop: flag(),
  /** On a ladder, from -1 (up) to 1 (down). */
  climb: since(ENGINE_2, f64()),
});

/** How a character stands. The controller writes it; times are seconds left. */
export const PlatformerState = defineComponent('PlatformerState', {
  isGrounded: flag(),
  /** 1 for right, -1 for left. */
  facing: i32(1),
  airJumpsLeft: i32(),
  airDashesLeft: i32(),
  dashLeft: f64(),
  dashWait: f64(),
  stunLeft: f64(),
  graceLeft: f64(),
  bufferLeft: f64(),
  floatLeft: f64(),
  /** It is in the air by a jump, which letting go cuts short; not by a launch or a fall. */
  isJumping: flag(),
  wasJumpHeld: flag(),
  wasDashHeld: flag(),
  /** It overlaps something solid, and has no way out. */
  isCrushed: since(ENGINE_2, flag()),
  isClimbing: since(ENGINE_2, flag()),
  isWallSliding: since(ENGINE_2, flag()),
  /** The side, -1 or 1, of a wall that it could slide down or jump off; otherwise 0. */
  wallSide: since(ENGINE_2, i32()),
  wallGraceLeft: since(ENGINE_2, f64()),
  /** While this lasts, a wall jump can't be steered. */
  wallJumpLeft: since(ENGINE_2, f64()),
});

/** Makes a box-shaped body a platform character. Lengths are world units, and times are seconds. */
export const Platformer = defineComponent(
  'Platformer',
  {
    /** World units per second. */
    runSpeed: f64(120),
    /** From rest to `runSpeed`, and back, on the ground. */
    speedUpTime: f64(0.1),
    stopTime: f64(0.07),
    /** The share of that grip which it keeps in the air. */
    airControl: f64(0.75),
    /** With the button held throughout, and with a tap. */
    jumpHeight: f64(52),
    minJumpHeight: f64(16),
    /** To go up `jumpHeight`, and to come down it. These set the character's gravity. */
    riseTime: f64(0.36),
    fallTime: f64(0.3),
    /** How long gravity is weak at the top of a held jump. */
    floatTime: f64(0.08),
    maxFallSpeed: f64(340),
    airJumps: i32(),
    airJumpHeight: f64(40),
    /** An air jump, or a jump out of a dash, leaves at this many times `runSpeed`. */
    jumpBoost: f64(1),
    /** 0 for no dash. */
    dashDistance: f64(),
    dashTime: f64(0.15),
    /** From the end of one dash to the start of the next. */
    dashCooldown: f64(0.25),
    airDashes: i32(1),
    /** How long after leaving a ledge a jump still counts. */
    ledgeGrace: f64(0.1),
    /** How long before landing a jump still counts. */
    jumpBuffer: f64(0.12),
    /** How far a jump or a dash is moved aside to get round a corner. */
    cornerSlide: f64(5),
    /** The steepest ground, in radians; about 46 degrees. It slides down anything steeper. */
    maxSlope: since(ENGINE_2, f64(0.8)),
    /** The highest ledge that it walks up, or down without a fall. A whole tile is never one. */
    stepHeight: since(ENGINE_2, f64(4)),
    /** Its fastest fall while it steers against a wall; 0 for no wall slide. */
    wallSlideSpeed: since(ENGINE_2, f64()),
    /** 0 for no wall jump. */
    wallJumpHeight: since(ENGINE_2, f64()),
    /** How long a wall jump carries it away before it can steer again. */
    wallJumpTime: since(ENGINE_2, f64(0.15)),
    /** On a ladder; 0 for a character that can't climb. */
    climbSpeed: since(ENGINE_2, f64(70)),
  },
  { requires: [Body, BoxShape, PlatformerIntent, PlatformerState] },
);

export type WithOptional<T, Names extends keyof T> = Omit<T, Names> & Partial<Pick<T, Names>>;

type OptionalMove =
  'maxSlope' | 'stepHeight' | 'wallSlideSpeed' | 'wallJumpHeight' | 'wallJumpTime' | 'climbSpeed';

/** The numbers of a {@link Platformer}. Those for slopes, walls and ladders may be left out. */
export type PlatformerMoves = Readonly<
  WithOptional<Values<typeof Platformer.schema>, OptionalMove>
>;

export function moveOf(moves: PlatformerMoves, name: OptionalMove): number {
  return moves[name] ?? Platformer.schema[name].initial;
}

/** A character jumped. */
export const Jumped = defineEvent<{ entity: Entity; isAirJump: boolean }>('Jumped');

/** A character was caught with no way out, as between a lift and a ceiling. What follows is up to the game. */
export const Crushed = defineEvent<{ entity: Entity }>('Crushed');

/** A character began a dash. */
export const Dashed = defineEvent<{ entity: Entity }>('Dashed');
