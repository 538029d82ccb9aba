import {
  defineComponent,
  defineEvent,
  type Entity,
  f64,
  flag,
  i32,
  type Values,
} from '@playhead/core';
import { Body } from '../body/body';
import { BoxShape } from '../shape/shapes';

/** What a character is asked to do. The game writes it in `control`, from input or from AI. */
export const PlatformerIntent = defineComponent('PlatformerIntent', {
  /** From -1 (left) to 1 (right). */
  move: f64(),
  /** Held, as a button is: the controller finds the presses. So is `dash`. */
  jump: flag(),
  dash: flag(),
  /** While set, the character falls through one-way tiles. */
  drop: flag(),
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
    /** How far a jump or a dash is moved aside to get round a tile's corner. */
    cornerSlide: f64(5),
  },
  { requires: [Body, BoxShape, PlatformerIntent, PlatformerState] },
);

/** The numbers of a {@link Platformer}. */
export type PlatformerMoves = Readonly<Values<typeof Platformer.schema>>;

/** A character jumped. */
export const Jumped = defineEvent<{ entity: Entity; isAirJump: boolean }>('Jumped');

/** A character began a dash. */
export const Dashed = defineEvent<{ entity: Entity }>('Dashed');
