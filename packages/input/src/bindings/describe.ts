import { type PadButton, stickOf } from '../gamepad/layout';
import type { KeyMap } from '../keyboard/key-map';
import { keyNameIn } from '../keyboard/key-name';
import type { Words } from '../languages/english';
import { iconCaption } from '../touch/icons';
import type { BoundAction, Device } from './bindings';
import { DIRECTIONS, labelOf, type Slot, slotLabel, slotsOf } from './slots';

/** One line of How to Play: an action, and each way to work it. */
export interface ControlHelp {
  readonly label: string;
  readonly controls: string[];
  /** Present for a cheat or the like, which a short hint can leave out. */
  readonly optional?: true;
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

/** Four keys read best as they lie on the keyboard. */
function inReadingOrder(codes: string[]): string[] {
  const wasd = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
  return codes.length === wasd.length && wasd.every((code) => codes.includes(code)) ? wasd : codes;
}

function keyboardNames(action: BoundAction, slots: Slot[], words: Words, keys: KeyMap): Names {
  const pointer = pointerOf(action);
  const nameOf = (row: string[]): string =>
    inReadingOrder(row)
      .map((code) => keyNameIn(code, words))
      .join(' ');
  return [
    pointer && words(`mouse.${pointer}`),
    ...across(slots, ({ id }) => keys.of(id)).map(nameOf),
  ];
}

function touchNames(action: BoundAction, slots: Slot[], words: Words): Names {
  const pointer = pointerOf(action);
  const stick = action.kind === 'vector' ? action.touch : undefined;
  const captions = slots.flatMap((slot) => {
    if (!slot.touch) return [];
    return iconCaption(slot.touch.icon) || words('touchButton', { action: slotLabel(slot, words) });
  });
  return [
    pointer === 'secondary' ? undefined : pointer && words(`finger.${pointer}`),
    stick && words(stick.kind === 'dPad' ? 'dPad' : `stick.${stick.side}`),
    captions.join(' '),
    ...slots.map(({ swipe }) => swipe && words(`swipe.${swipe}`)),
  ];
}

function gamepadNames(action: BoundAction, slots: Slot[], words: Words): Names {
  const stick =
    action.kind === 'point' ? action.cursor?.stick : action.kind !== 'button' && action.stick;
  const nameOf = (row: PadButton[]): string =>
    row.length > 1 && row.every((button) => DIRECTIONS.some((way) => way === button))
      ? words('dPad')
      : row.map((button) => words(`pad.${button}`)).join(' ');
  return [
    stick ? words(`stick.${stickOf(stick)}`) : undefined,
    ...across(slots, ({ pad = [] }) => pad).map(nameOf),
  ];
}

const NAMES = { keyboard: keyboardNames, touch: touchNames, gamepad: gamepadNames };

/** Actions with one label share a line. Two such axes read as one control: "← → ↑ ↓". */
export function describeControls(
  actions: readonly BoundAction[],
  device: Device,
  keys: KeyMap,
  words: Words,
): ControlHelp[] {
  const wordsFor = (action: BoundAction): string => words.text(labelOf(action));
  const lines = [...new Set(actions.map(wordsFor))].map((label): ControlHelp => {
    const alike = actions.filter((action) => wordsFor(action) === label);
    const axes = alike.filter(({ kind }) => kind === 'axis').flatMap(slotsOf);
    const names = alike.flatMap((action) =>
      NAMES[device](action, action.kind === 'axis' ? axes : slotsOf(action), words, keys),
    );
    const controls = [...new Set(names.flatMap((name) => name || []))];
    const isOptional = alike.every((action) => action.kind === 'button' && action.optional);
    return isOptional ? { label, controls, optional: true } : { label, controls };
  });
  return lines.filter(({ controls }) => controls.length > 0);
}
