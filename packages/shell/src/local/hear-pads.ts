import type { PadListener } from '@playhead/input';
import type { Shell } from '../api/shell';

/** Hears gamepads' presses for as long as an element is on screen. */
export function hearPads({ controls }: Shell, element: HTMLElement, listener: PadListener): void {
  const stop = controls.onPadPress((pad, button) => {
    if (element.isConnected) return listener(pad, button);
    stop();
    return false;
  });
}
