import type { PadButton } from '../gamepad/layout';
import type { Words } from '../languages/english';
import type { LocalText } from '../languages/text';
import type { AxisBinding, BoundAction, ButtonBinding, CursorBinding, Direction } from './bindings';

/** One thing that is held or not: a button action, an end of an axis, or a cursor's direction. */
export interface Slot extends ButtonBinding {
  /** `fire`, `turn.negative` or `aim.left`. Players' stored keys go by it. */
  readonly id: string;
  /** Where an action has several slots, the way that this one goes. */
  readonly way?: Direction;
}

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

function axisSlots(name: string, { label, keys, stick, pad, touch }: AxisBinding): Slot[] {
  const isVertical =
    stick?.endsWith('Y') || keys?.negative.some((code) => /^Arrow(Up|Down)$/.test(code));
  const ways: Direction[] = isVertical ? ['up', 'down'] : ['left', 'right'];
  if (keys?.negative.some((code) => /^Arrow(Down|Right)$/.test(code))) ways.reverse();
  return (['negative', 'positive'] as const).map((end, i) => ({
    id: `${name}.${end}`,
    label,
    way: ways[i],
    keys: keys?.[end],
    pad: pad?.[end],
    touch: touch?.[end],
  }));
}

function cursorSlots(name: string, label: LocalText, { keys, stick, pad }: CursorBinding): Slot[] {
  return DIRECTIONS.map((direction) => {
    const dPad: PadButton[] = stick ? [direction] : [];
    return {
      id: `${name}.${direction}`,
      label,
      way: direction,
      keys: keys?.[direction],
      pad: pad ? pad[direction] : dPad,
    };
  });
}

/** An axis gives its negative end first; a cursor gives left, right, up and down. */
export function slotsOf(action: BoundAction): Slot[] {
  const label = action.text ?? action.label;
  if (action.kind === 'button') return [{ ...action, label, id: action.name }];
  if (action.kind === 'axis') return axisSlots(action.name, { ...action, label });
  return action.cursor ? cursorSlots(action.name, label, action.cursor) : [];
}

export function slotLabel({ label, way }: Slot, words: Words): string {
  return way ? words(`way.${way}`, { action: label }) : words.text(label);
}
