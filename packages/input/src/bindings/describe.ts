import { type PadButton, stickOf } from '../gamepad/layout';
import type { KeyMap } from '../keyboard/key-map';
import { keyNameIn } from '../keyboard/key-name';
import type { Words } from '../languages/english';
import { iconCaption } from '../touch/icons';
import type { BoundAction, Device } from './bindings';
import { DIRECTIONS, type Slot, slotLabel, slotsOf } from './slots';

/** One line of How to Play: an action, and each way to work it. */
export interface ControlHelp {
  readonly label: string;
  readonly controls: string[];
}

type Names = (string | undefined)[];

/** Reads across an action's slots, so that an axis gives "← →" and "A D". */
function across<T>(slots: readonly Slot[], listOf: (slot: Slot) => readonly T[]): T[][] {
  const lists = slots.map(listOf);
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, i) => lists.flatMap((list) => list[i] ?? []));
}

function pointerOf(action: BoundAction): 'position' | 'primary' | 'secondary' | 'tap' | undefined {
  if (action.kind === 'button') return action.pointer;
  return action.kind === 'point' && action.pointer ? 'position' : undefined;
}

function keyboardNames(action: BoundAction, words: Words, keys: KeyMap): Names {
  const pointer = pointerOf(action);
  const rows = across(slotsOf(action), ({ id }) => keys.of(id).map((key) => keyNameIn(key, words)));
  return [pointer && words(`mouse.${pointer}`), ...rows.map((row) => row.join(' '))];
}

function touchNames(action: BoundAction, words: Words): Names {
  const pointer = pointerOf(action);
  const slots = slotsOf(action);
  const captions = slots.flatMap((slot) => {
    if (!slot.touch) return [];
    return iconCaption(slot.touch.icon) || words('touchButton', { action: slotLabel(slot, words) });
  });
  return [
    pointer === 'secondary' ? undefined : pointer && words(`finger.${pointer}`),
    captions.join(' '),
    ...slots.map(({ swipe }) => swipe && words(`swipe.${swipe}`)),
  ];
}

function gamepadNames(action: BoundAction, words: Words): Names {
  const stick =
    action.kind === 'point' ? action.cursor?.stick : action.kind === 'axis' && action.stick;
  const nameOf = (row: PadButton[]): string =>
    row.length > 1 && row.every((button) => DIRECTIONS.some((way) => way === button))
      ? words('dPad')
      : row.map((button) => words(`pad.${button}`)).join(' ');
  return [
    stick ? words(`stick.${stickOf(stick)}`) : undefined,
    ...across(slotsOf(action), ({ pad = [] }) => pad).map(nameOf),
  ];
}

const NAMES = { keyboard: keyboardNames, touch: touchNames, gamepad: gamepadNames };

export function describeControls(
  actions: readonly BoundAction[],
  device: Device,
  keys: KeyMap,
  words: Words,
): ControlHelp[] {
  return actions
    .map((action) => ({
      label: words.text(action.text ?? action.label),
      controls: [...new Set(NAMES[device](action, words, keys).flatMap((name) => name || []))],
    }))
    .filter(({ controls }) => controls.length > 0);
}
