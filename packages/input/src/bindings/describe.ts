import { padButtonName, stickName } from '../gamepad/layout';
import type { KeyMap } from '../keyboard/key-map';
import { keyName } from '../keyboard/key-name';
import { iconCaption } from '../touch/icons';
import type { BoundAction, Device } from './bindings';
import { type Slot, slotsOf } from './slots';

/** One line of How to Play: an action, and each way to work it. */
export interface ControlHelp {
  readonly label: string;
  readonly controls: string[];
}

const MOUSE = {
  position: 'Mouse',
  newest: 'Mouse',
  primary: 'Left button',
  secondary: 'Right button',
  tap: 'Click',
};
const FINGER = {
  position: 'Finger',
  newest: 'Finger',
  primary: 'Touch',
  secondary: undefined,
  tap: 'Tap',
};

/** Reads across an action's slots, so that an axis gives "← →" and "A D". */
function across(slots: readonly Slot[], namesOf: (slot: Slot) => string[]): string[] {
  const lists = slots.map(namesOf);
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, i) => lists.flatMap((list) => list[i] ?? []).join(' '));
}

function controlsOf(action: BoundAction, device: Device, keys: KeyMap): (string | undefined)[] {
  const slots = slotsOf(action);
  const pointer = action.kind === 'axis' ? undefined : action.pointer;
  if (device === 'keyboard') {
    return [pointer && MOUSE[pointer], ...across(slots, ({ id }) => keys.of(id).map(keyName))];
  }
  if (device === 'touch') {
    return [
      pointer && FINGER[pointer],
      ...across(slots, ({ touch, label }) => (touch ? [iconCaption(touch.icon, label)] : [])),
      ...slots.map(({ swipe }) => swipe && `Swipe ${swipe}`),
    ];
  }
  const stick =
    action.kind === 'point' ? action.cursor?.stick : action.kind === 'axis' && action.stick;
  const buttons = across(slots, ({ pad = [] }) => pad.map(padButtonName));
  return [
    stick ? stickName(stick) : undefined,
    ...buttons.map((names) => names.replace(/^(D-pad \w+ ?){2,}$/, 'D-pad')),
  ];
}

export function describeControls(
  actions: readonly BoundAction[],
  device: Device,
  keys: KeyMap,
): ControlHelp[] {
  return actions
    .map((action) => ({
      label: action.label,
      controls: [...new Set(controlsOf(action, device, keys).flatMap((name) => name || []))],
    }))
    .filter(({ controls }) => controls.length > 0);
}
