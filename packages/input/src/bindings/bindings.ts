import type { Actions, ReadonlyWorld, Vector } from '@playhead/core';
import type { PadButton, Stick, StickAxis } from '../gamepad/layout';
import { type LocalText, textIn } from '../languages/text';
import { checkIcon, type IconName } from '../touch/icons';
import { slotsOf } from './slots';

/** A kind of device. `keyboard` includes the mouse. */
export type Device = 'keyboard' | 'touch' | 'gamepad';

/** A way on the screen. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** Something for each end of an axis. */
interface Ends<T> {
  readonly negative: T;
  readonly positive: T;
}

/** An on-screen button. Those on one side stand in the order of the bindings. */
export interface TouchButton {
  /** A stock icon's name, or an image's URL. */
  readonly icon: IconName | (string & {});
  /** `apart` is above the row, at its right end: for an action that is costly when hit by accident. */
  readonly side: 'left' | 'middle' | 'right' | 'apart';
  /** `small` suits a rare action. A thumb that slides onto it doesn't press it. */
  readonly size?: 'normal' | 'small';
}

/** What presses a button action. */
export interface ButtonBinding {
  readonly label: LocalText;
  /** `KeyboardEvent.code` values, which name a key's place, whatever the layout. */
  readonly keys?: readonly string[];
  readonly pad?: readonly PadButton[];
  readonly touch?: TouchButton;
  /**
   * `primary` is held with the left mouse button or a finger on the field, and `secondary` with the
   * right button. `tap` is pressed for one tick, as a short click or touch ends.
   */
  readonly pointer?: 'primary' | 'secondary' | 'tap';
  /** Pressed for one tick when a finger moves this way across the field. */
  readonly swipe?: Direction;
  /** Also pressed on the tick that sees the releases of a cancelled pointer, a blur or a pause. */
  readonly onInterrupt?: boolean;
  /**
   * For an action that play can do without and that is costly by accident, such as a cheat. If the
   * player takes its last key, it is left with none, and not handed the key that they gave up.
   */
  readonly optional?: boolean;
}

/** What moves an axis action. Where both ends are held, the later one wins. */
export interface AxisBinding {
  readonly label: LocalText;
  readonly keys?: Ends<readonly string[]>;
  readonly stick?: StickAxis;
  readonly pad?: Ends<readonly PadButton[]>;
  readonly touch?: Ends<TouchButton>;
}

/** An on-screen stick or d-pad, in a bottom corner. Each corner has room for one. */
export interface TouchStick {
  /** A `stick` gives any direction and strength; a `dPad` gives eight directions. */
  readonly kind: 'stick' | 'dPad';
  readonly side: 'left' | 'right';
}

/** What pushes a vector action. Keys and d-pads win over sticks. */
export interface VectorBinding {
  readonly label: LocalText;
  readonly keys?: Readonly<Partial<Record<Direction, readonly string[]>>>;
  readonly stick?: Stick;
  /** The d-pad by default, where the `stick` is the left one. */
  readonly pad?: Readonly<Partial<Record<Direction, readonly PadButton[]>>>;
  readonly touch?: TouchStick;
}

/** How keys and sticks move a point. */
export interface CursorBinding {
  readonly keys?: Readonly<Partial<Record<Direction, readonly string[]>>>;
  readonly stick?: Stick;
  /** The d-pad by default, where there is a `stick`. */
  readonly pad?: Readonly<Partial<Record<Direction, readonly PadButton[]>>>;
  /** Gives the point's next place, on each tick that has a direction. Its length is 1 at most. */
  readonly move: (point: Vector, direction: Vector, dt: number, world: ReadonlyWorld) => Vector;
}

/** What moves a point action. */
interface PointBinding {
  readonly label: LocalText;
  /**
   * Follows the mouse or a finger on the field. `position` stays with the first finger, as a drag
   * needs. `newest` goes to each finger that lands, which presses `primary` afresh: for tapping.
   */
  readonly pointer?: 'position' | 'newest';
  readonly cursor?: CursorBinding;
}

interface BindingByKind {
  button: ButtonBinding;
  axis: AxisBinding;
  point: PointBinding;
  vector: VectorBinding;
}

/** Each action's binding. An action that is left out is never pressed. */
export type BindingTable<A extends Actions = Actions> = {
  readonly [Name in keyof A]?: BindingByKind[A[Name]['kind']];
};

/** A game's actions, and what works each of them on each device. */
export interface Bindings<A extends Actions = Actions> {
  readonly actions: A;
  readonly list: readonly BoundAction[];
}

export type BoundAction = {
  readonly name: string;
  /** In English. */
  readonly label: string;
  /** The label as it was given, in all its languages. */
  readonly text?: LocalText;
} & (
  | ({ readonly kind: 'button' } & Omit<ButtonBinding, 'label'>)
  | ({ readonly kind: 'axis' } & Omit<AxisBinding, 'label'>)
  | ({ readonly kind: 'point' } & Omit<PointBinding, 'label'>)
  | ({ readonly kind: 'vector' } & Omit<VectorBinding, 'label'>)
);

function checkCorners(list: readonly BoundAction[]): void {
  for (const side of ['left', 'right']) {
    const [first, second] = list.filter(
      (each) => each.kind === 'vector' && each.touch?.side === side,
    );
    if (second) {
      throw new Error(
        `"${first.name}" and "${second.name}" both have a touch stick on the ${side}: move one to the other side`,
      );
    }
  }
}

/** Says which keys, buttons and gestures work each of a game's actions. */
export function defineBindings<A extends Actions>(
  actions: A,
  table: BindingTable<NoInfer<A>>,
): Bindings<A> {
  const list = Object.entries(table).flatMap(([name, binding]) => {
    if (!Object.hasOwn(actions, name)) {
      const known = Object.keys(actions).join(', ');
      throw new Error(`There is no action "${name}" to bind. The actions are: ${known}`);
    }
    if (!binding) return [];
    const labels = { label: textIn(binding.label, 'en'), text: binding.label };
    return [{ ...binding, ...labels, name, kind: actions[name].kind } as BoundAction];
  });
  for (const { touch } of list.flatMap(slotsOf)) if (touch) checkIcon(touch.icon);
  checkCorners(list);
  return { actions, list };
}
