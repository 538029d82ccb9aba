import type { Vector } from '@playhead/core';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import {
  buttonsDown,
  liveTilt,
  type PadButton,
  rawStick,
  type Stick,
  type StickAxis,
  stickOf,
} from './layout';
import { type MenuCommand, MenuCommands } from './menu';

/** Every connected gamepad, acting as one. Browsers send no events for them, so they are polled. */
export class Gamepads {
  private readonly menu = new MenuCommands();
  /** The buttons that were down at the last poll, by the pad's index. */
  private readonly down = new Map<number, ReadonlySet<PadButton>>();
  private heard: readonly Gamepad[] = [];

  constructor(
    private readonly page: Page,
    private readonly board: Board,
  ) {}

  poll(): void {
    const pads = this.connected();
    const isHeard = pads.length > 0 && this.hasAttention();
    this.heard = isHeard ? pads : [];
    for (const [index, before] of this.down) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.down.delete(index);
      for (const button of before) {
        this.board.interrupt(`pad ${index} ${button}`);
        this.menu.release(button);
      }
    }
    for (const pad of pads) {
      const before = this.down.get(pad.index) ?? new Set();
      const now = buttonsDown(pad, before);
      this.down.set(pad.index, now);
      for (const button of before) if (!now.has(button)) this.release(pad, button);
      for (const button of now) if (isHeard && !before.has(button)) this.press(pad, button);
    }
  }

  takeCommands(): MenuCommand[] {
    return this.menu.take(this.page.view.performance.now());
  }

  reset(): void {
    this.menu.reset();
  }

  axis(axis: StickAxis): number {
    const stick = stickOf(axis);
    for (const pad of this.heard) {
      const raw = rawStick(pad, stick)[axis.endsWith('X') ? 'x' : 'y'];
      const tilt = liveTilt(Math.abs(raw));
      if (tilt > 0) return Math.sign(raw) * tilt;
    }
    return 0;
  }

  /** The dead zone is round here, so that the stick's angle is kept. */
  direction(stick: Stick): Vector | undefined {
    for (const pad of this.heard) {
      const { x, y } = rawStick(pad, stick);
      const length = Math.hypot(x, y);
      const tilt = liveTilt(length);
      if (tilt > 0) return { x: (x / length) * tilt, y: (y / length) * tilt };
    }
    return undefined;
  }

  private press({ index }: Gamepad, button: PadButton): void {
    this.board.use('gamepad');
    this.board.hold(`pad ${index} ${button}`, ({ pad }) => pad?.includes(button));
    if (!this.board.isEnabled || button === 'start') {
      this.menu.press(button, this.page.view.performance.now());
    }
  }

  private release({ index }: Gamepad, button: PadButton): void {
    this.board.release(`pad ${index} ${button}`);
    this.menu.release(button);
  }

  private connected(): Gamepad[] {
    try {
      return this.page.view.navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // The call is missing on insecure pages, and throws where a permissions policy forbids it.
      return [];
    }
  }

  /** Pads are page-wide: a game leaves them alone while something else has the focus. */
  private hasAttention(): boolean {
    const { element } = this.page;
    const { activeElement, body } = element.ownerDocument;
    const root = element.getRootNode() as Document | ShadowRoot;
    return activeElement === body || element.contains(root.activeElement);
  }
}
