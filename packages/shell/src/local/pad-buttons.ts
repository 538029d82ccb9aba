import type { Bindings, PadButton } from '@playhead/input';
import type { PadButtons } from './party';

/** The d-pad and the leans of the stick, which move in most games and in every menu. */
export const PAD_DIRECTIONS = /^(up|down|left|right|stick\w+)$/;

/** The buttons of every button action that a pad works, with a player's changes. */
export function padButtonsOf({ list }: Bindings, changes: PadButtons): PadButtons {
  return Object.fromEntries(
    list.flatMap((action) =>
      action.kind === 'button' && action.pad
        ? [[action.name, changes[action.name] ?? action.pad]]
        : [],
    ),
  );
}

/** Gives an action one button. An action that so loses its last gets the ones that were freed. */
export function withButton(buttons: PadButtons, action: string, button: PadButton): PadButtons {
  const freed = buttons[action].filter((each) => each !== button);
  return Object.fromEntries(
    Object.entries(buttons).map(([name, had]) => {
      if (name === action) return [name, [button]];
      const kept = had.filter((each) => each !== button);
      return [name, kept.length === 0 && had.length > 0 ? freed : kept];
    }),
  );
}
