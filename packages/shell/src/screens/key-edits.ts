import type { KeyChange, KeySlot } from '@playhead/input';
import type { Shell } from '../api/shell';

type Editor = Pick<Shell, 'controls' | 'words'>;

/** Keys that can't be bound, each with its reason. A key that the browser can't place has no code. */
const REFUSALS = [
  [/^Escape$/, 'keys.refused.pause'],
  [/^(Tab|Backquote|F\d+|Meta\w+)$/, 'keys.refused.reserved'],
  [/^(Unidentified)?$/, 'keys.refused.unknown'],
] as const;

function slotOf({ controls }: Editor, id: string): KeySlot {
  return controls.keySlots().filter((slot) => slot.id === id)[0];
}

function sayChange(editor: Editor, { id, lost, given }: KeyChange): string {
  const { controls, words } = editor;
  const { label: action, keys } = slotOf(editor, id);
  if (given) return words('keys.swapped', { action, key: controls.keyName(given) });
  const key = controls.keyName(lost[0]);
  return words(keys.length > 0 ? 'keys.taken' : 'keys.takenLast', { action, key });
}

/** Puts a key at a place among a slot's keys, or after the last. It answers with what happened. */
export function setKey(editor: Editor, id: string, place: number, code: string): string {
  const { controls, words } = editor;
  const key = controls.keyName(code);
  const refusal = REFUSALS.find(([codes]) => codes.test(code));
  if (refusal) return words(refusal[1], { key });
  const { label: action, keys } = slotOf(editor, id);
  if (keys.includes(code)) return words('keys.already', { action, key });
  keys[place] = code;
  const changes = controls.rebind(id, keys);
  return [
    words('keys.bound', { action, key }),
    ...changes.map((change) => sayChange(editor, change)),
    ...(/^(Control|Alt)/.test(code) ? [words('keys.shortcuts', { key })] : []),
  ].join(' ');
}

/** Takes away the key at a place, unless it is the slot's last. It answers with what happened. */
export function removeKey(editor: Editor, id: string, place: number): string {
  const { controls, words } = editor;
  const { label: action, keys } = slotOf(editor, id);
  if (place >= keys.length) return words('keys.help');
  if (keys.length === 1) return words('keys.onlyKey', { action });
  const [code] = keys.splice(place, 1);
  controls.rebind(id, keys);
  return words('keys.taken', { action, key: controls.keyName(code) });
}
