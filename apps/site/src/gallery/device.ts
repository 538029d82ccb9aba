import type { Device } from '@playhead/input';

/** Buttons of the standard layout. */
const PAD = { a: 0, up: 12, down: 13, left: 14, right: 15 };
const TILT = 0.6;

function use(device: Device): void {
  document.documentElement.dataset.device = device;
}

function commandOf({ buttons, axes: [x, y] }: Gamepad): 'open' | 1 | -1 | undefined {
  const isDown = (name: keyof typeof PAD): boolean => buttons[PAD[name]]?.pressed;
  if (isDown('a')) return 'open';
  if (isDown('right') || isDown('down') || x > TILT || y > TILT) return 1;
  if (isDown('left') || isDown('up') || x < -TILT || y < -TILT) return -1;
  return undefined;
}

function obey(command: 'open' | 1 | -1): void {
  const links = [...document.querySelectorAll<HTMLElement>('a.play')];
  const at = links.indexOf(document.activeElement as HTMLElement);
  use('gamepad');
  if (at < 0) links[0].focus();
  else if (command === 'open') links[at].click();
  else links.at((at + command) % links.length)?.focus();
}

/** A gamepad has no events for its buttons, so it is read on each frame while it is connected. */
function watchPad(index: number, last?: ReturnType<typeof commandOf>): void {
  const pad = navigator.getGamepads()[index];
  if (!pad) return;
  const command = commandOf(pad);
  if (command && command !== last) obey(command);
  requestAnimationFrame(() => watchPad(index, command));
}

/** Marks the page with the device that was used last, and lets a gamepad choose a game. */
export function followDevice(): void {
  addEventListener('keydown', () => use('keyboard'));
  addEventListener('pointerdown', ({ pointerType }) =>
    use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
  );
  addEventListener('gamepadconnected', ({ gamepad }) => {
    use('gamepad');
    watchPad(gamepad.index);
  });
}
