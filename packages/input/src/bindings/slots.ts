import type { PadButton } from '../gamepad/layout';
import type { Words } from '../languages/english';
import type { LocalText } from '../languages/text';
import type { AxisBinding, BoundAction, ButtonBinding, CursorBinding, Direction } from './bindings';

/** One thing that is held or not: a button action, an end of an axis, or one of four directions. */
export interface Slot extends ButtonBinding {
  /** `fire`, `turn.negative` or `aim.left`. Players' stored keys go by it. */
  readonly id: string;
  /** Where an action has several slots, the way that this one goes. */
  readonly way?: Direction;
}

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

const KEY_WAYS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyW: 'up',
  KeyS: 'down',
};
const OPPOSITES = { left: 'right', right: 'left', up: 'down', down: 'up' } as const;

/** Which way an axis's negative end goes on the screen, judged by what is bound to it. */
function negativeWay({ keys, stick, pad, touch }: AxisBinding): Direction {
  const clues = [
    ...(keys?.negative.map((code) => KEY_WAYS[code]) ?? []),
    ...(pad?.negative ?? []),
    touch?.negative.icon,
  ];
  const way = clues.find((clue): clue is Direction => DIRECTIONS.some((each) => each === clue));
  return way ?? (stick?.endsWith('Y') ? 'up' : 'left');
}

function axisSlots(name: string, binding: AxisBinding): Slot[] {
  const { label, keys, pad, touch } = binding;
  const way = negativeWay(binding);
  return (['negative', 'positive'] as const).map((end) => ({
    id: `${name}.${end}`,
    label,
    way: end === 'negative' ? way : OPPOSITES[way],
    keys: keys?.[end],
    pad: pad?.[end],
    touch: touch?.[end],
  }));
}

function fourWaySlots(
  name: string,
  label: LocalText,
  { keys, pad }: Pick<CursorBinding, 'keys' | 'pad'>,
  hasDPad: boolean,
): Slot[] {
  return DIRECTIONS.map((way) => {
    const dPad: PadButton[] = hasDPad ? [way] : [];
    return { id: `${name}.${way}`, label, way, keys: keys?.[way], pad: pad ? pad[way] : dPad };
  });
}

export function labelOf({ text, label }: BoundAction): LocalText {
  return text ?? label;
}

/** An axis gives its negative end first; a vector or a cursor gives left, right, up and down. */
export function slotsOf(action: BoundAction): Slot[] {
  const { name } = action;
  const label = labelOf(action);
  if (action.kind === 'button') return [{ ...action, label, id: name }];
  if (action.kind === 'axis') return axisSlots(name, { ...action, label });
  if (action.kind === 'vector') return fourWaySlots(name, label, action, action.stick === 'left');
  const { cursor } = action;
  return cursor ? fourWaySlots(name, label, cursor, cursor.stick !== undefined) : [];
}

export function slotLabel({ label, way }: Slot, words: Words): string {
  return way ? words(`way.${way}`, { action: label }) : words.text(label);
}
