import type { Slot } from '../bindings/slots';
import type { KeyOverrides } from './key-map';

/** A half of a keyboard that two players share. */
export type Half = 'leftKeys' | 'rightKeys';

/** The keys that a typist's left hand has, and Space. */
const LEFT =
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|(Shift|Control|Alt)Left|Space|CapsLock|IntlBackslash)$/;

const WAYS = {
  leftKeys: { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS' },
  rightKeys: { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' },
};

/** For actions with no key on a half, the handiest first. */
const SPARES = {
  leftKeys: 'Space KeyF KeyE KeyQ KeyG KeyC KeyV KeyX KeyZ KeyT KeyR'.split(' '),
  rightKeys: 'Enter Slash Period Comma KeyM Quote Semicolon KeyL KeyK KeyP Backspace'.split(' '),
};

/**
 * Each slot's keys on one half: those in `chosen`, or else its own that lie there, or else a spare.
 * `chosen` has both halves, so that neither is given a key that the other was promised.
 */
export function keysOnHalf(
  slots: readonly Slot[],
  half: Half,
  chosen: Readonly<Partial<Record<Half, KeyOverrides>>>,
): KeyOverrides {
  const taken = new Set(Object.values(chosen).flatMap((keys) => Object.values(keys).flat()));
  const isFree = (code: string | undefined): code is string => !!code && !taken.has(code);
  const isHere = (code: string): boolean => LEFT.test(code) === (half === 'leftKeys');
  const keyed = slots.filter(({ keys }) => keys);
  const table = Object.fromEntries(
    keyed.map(({ id, keys = [] }) => [
      id,
      chosen[half]?.[id] ?? keys.filter(isHere).filter(isFree),
    ]),
  );
  for (const code of Object.values(table).flat()) taken.add(code);
  for (const { id, way, optional } of keyed) {
    if (table[id].length > 0 || chosen[half]?.[id]) continue;
    // What is costly by accident goes furthest from the hand.
    const spares = optional ? [...SPARES[half]].reverse() : SPARES[half];
    table[id] = [way && WAYS[half][way], ...spares].filter(isFree).slice(0, 1);
    taken.add(table[id][0]);
  }
  return table;
}
