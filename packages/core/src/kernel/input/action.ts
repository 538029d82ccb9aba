import type { Vector } from '../../maths/geometry';

/** Something that the player can do, whatever the device. */
export interface Action<Kind extends keyof ActionValues = keyof ActionValues> {
  readonly kind: Kind;
  /**
   * Whether a value counts for one tick only, so that a match never repeats it for a late player.
   * @internal
   */
  readonly isMomentary?: boolean;
}

/** The value that each kind of action takes. */
export interface ActionValues {
  button: boolean;
  axis: number;
  point: Vector;
  vector: Vector;
}

/** A game's actions, by name. */
export type Actions = Readonly<Record<string, Action>>;

/** What is held during one tick. An action that is left out is released, 0, or unmoved. */
export type Input<A extends Actions = Actions> = {
  [Name in keyof A]?: ActionValues[A[Name]['kind']];
};

/** One tick's input: a list with each player's, or player 0's alone. A player who has none is at rest. */
export type TickInput<A extends Actions = Actions> = Input<A> | readonly (Input<A> | undefined)[];

/** An action that is held or not. */
export function button(): Action<'button'> {
  return { kind: 'button' };
}

/** An action from -1 to 1, in steps of 0.01. */
export function axis(): Action<'axis'> {
  return { kind: 'axis' };
}

/** An action that names a place in the world, in steps of 0.01 units. */
export function point(): Action<'point'> {
  return { kind: 'point' };
}

/** An action that pushes one way, as a stick does: 1 long at most, in steps of 0.01. */
export function vector(): Action<'vector'> {
  return { kind: 'vector' };
}

/** The player's input, as systems read it. */
export interface InputReader {
  /** Whether the button is down. */
  held(action: Action<'button'>): boolean;
  /** Whether the button went down on this tick. */
  pressed(action: Action<'button'>): boolean;
  /** Whether the button came up on this tick. */
  released(action: Action<'button'>): boolean;
  /** The axis, from -1 to 1. */
  axis(action: Action<'axis'>): number;
  /** The point's last place; the origin until it first moves. */
  point(action: Action<'point'>): Vector;
  /** The push, 1 long at most; `{ x: 0, y: 0 }` at rest. Right and down are positive. */
  vector(action: Action<'vector'>): Vector;
}
