import type { Actions } from '@playhead/core';
import type { PadButton } from '../gamepad/layout';
import { type Half, keysOnHalf } from '../keyboard/halves';
import type { KeyOverrides } from '../keyboard/key-map';
import type { Bindings, BoundAction } from './bindings';
import { DIRECTIONS, slotsOf } from './slots';

/** What one of several players at a screen plays with. */
export type Share = Half | 'mouse' | 'gamepad';

/** Changes to what a share gets. */
export interface ShareChanges {
  /** Key codes by slot id. */
  readonly leftKeys?: KeyOverrides;
  readonly rightKeys?: KeyOverrides;
  /** Pad buttons by the name of a button action. */
  readonly gamepad?: Readonly<Record<string, readonly PadButton[]>>;
}

/** An action with nothing bound to it. */
function bare(action: BoundAction): BoundAction {
  const { name, label, text, kind } = action;
  if (action.kind !== 'button') return { name, label, text, kind };
  const { optional, onInterrupt } = action;
  return { name, label, text, kind: 'button', optional, onInterrupt };
}

function onKeys(action: BoundAction, table: KeyOverrides): object {
  const { name } = action;
  const at = (parts: readonly string[]): object =>
    Object.fromEntries(parts.map((part) => [part, table[`${name}.${part}`]]));
  if (action.kind === 'button') return { keys: table[name] };
  if (action.kind === 'axis') return { keys: action.keys && at(['negative', 'positive']) };
  if (action.kind === 'vector') return { keys: at(DIRECTIONS) };
  return { cursor: action.cursor && { move: action.cursor.move, keys: at(DIRECTIONS) } };
}

function onPad(action: BoundAction, buttons: ShareChanges['gamepad']): object {
  if (action.kind === 'button') return { pad: buttons?.[action.name] ?? action.pad };
  if (action.kind !== 'point') return { pad: action.pad, stick: action.stick };
  return { cursor: action.cursor && { ...action.cursor, keys: undefined } };
}

function onMouse(action: BoundAction): object {
  return 'pointer' in action ? { pointer: action.pointer } : {};
}

/**
 * The part of a game's bindings that one share works, for `controls.fork`. Keys go to the half of
 * the keyboard where they lie, and an action with none on a half is given one there.
 */
export function bindingsFor<A extends Actions>(
  { actions, list }: Bindings<A>,
  share: Share,
  { gamepad, leftKeys = {}, rightKeys = {} }: ShareChanges = {},
): Bindings<A> {
  const keep = (part: (action: BoundAction) => object): Bindings<A> => ({
    actions,
    list: list.map((action) => ({ ...bare(action), ...part(action) })),
  });
  if (share === 'mouse') return keep(onMouse);
  if (share === 'gamepad') return keep((action) => onPad(action, gamepad));
  const slots = list.flatMap(slotsOf);
  const known = slots.filter(({ keys }) => keys).map(({ id }) => id);
  const unknown = Object.keys({ ...leftKeys, ...rightKeys }).find((id) => !known.includes(id));
  if (unknown) {
    throw new Error(`There is no key slot "${unknown}". The slots are: ${known.join(', ')}`);
  }
  const table = keysOnHalf(slots, share, { leftKeys, rightKeys });
  return keep((action) => onKeys(action, table));
}
