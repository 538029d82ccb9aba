import type { PadButton } from './layout';

/** What a gamepad asks of a menu. */
export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'pause';

const MOVES: Partial<Record<PadButton, MenuCommand>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  stickUp: 'up',
  stickDown: 'down',
  stickLeft: 'left',
  stickRight: 'right',
};
const CHOICES: Partial<Record<PadButton, MenuCommand>> = { a: 'accept', b: 'back', start: 'pause' };

export function closesMenus(button: PadButton): boolean {
  return button in CHOICES;
}

/** In milliseconds. */
const FIRST_REPEAT = 400;
const NEXT_REPEAT = 120;

/** Turns pad buttons into menu commands. A held direction repeats, as a key does. */
export class MenuCommands {
  private readonly waiting = new Set<MenuCommand>();
  private held: { button: PadButton; command: MenuCommand; due: number } | undefined;

  press(button: PadButton, now: number): void {
    const move = MOVES[button];
    const command = move ?? CHOICES[button];
    if (command) this.waiting.add(command);
    if (move) this.held = { button, command: move, due: now + FIRST_REPEAT };
  }

  release(button: PadButton): void {
    if (this.held?.button === button) this.held = undefined;
  }

  reset(): void {
    this.held = undefined;
    this.waiting.clear();
  }

  take(now: number): MenuCommand[] {
    if (this.held && now >= this.held.due) {
      this.waiting.add(this.held.command);
      this.held.due = now + NEXT_REPEAT;
    }
    const commands = [...this.waiting];
    this.waiting.clear();
    return commands;
  }
}
