import type { Vector } from '@playhead/core';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import {
  buttonsDown,
  liveLean,
  liveTilt,
  type PadButton,
  type PadReading,
  rawStick,
  type Stick,
  type StickAxis,
  stickOf,
} from './layout';
import { closesMenus, type MenuCommand, MenuCommands } from './menu';
import { createPadReader, isStandard, type PadReader } from './pad-reader';

/** What is known of one connected pad. */
interface Connection {
  readonly id: string;
  readonly read: PadReader;
  /** The buttons that were down at the last poll. */
  down: ReadonlySet<PadButton>;
  /** Those of them that will count when play goes on. */
  readonly held: Set<PadButton>;
}

/** Hears a button go down on the pad with that index. `true` keeps the press from play and menus. */
export type PadListener = (pad: number, button: PadButton) => boolean | undefined;

/** Every connected gamepad, acting as one. Browsers send no events for them, so they are polled. */
export class Gamepads {
  readonly listeners = new Set<PadListener>();
  private readonly menu = new MenuCommands();
  /** By the pad's index. */
  private readonly connections = new Map<number, Connection>();
  private heard: PadReading[] = [];

  constructor(
    private readonly page: Page,
    private readonly board: Board,
    /** The index of the one pad to hear. */
    private readonly only?: number,
  ) {}

  get indices(): number[] {
    return [...this.connections.keys()];
  }

  poll(): void {
    const pads = this.connected().filter(({ index }) => index === (this.only ?? index));
    const isHeard = pads.length > 0 && this.hasAttention();
    for (const [index, { id }] of this.connections) {
      if (!pads.some((pad) => pad.index === index && pad.id === id)) this.disconnect(index);
    }
    const readings = pads.map((pad) => this.read(pad, isHeard));
    this.heard = isHeard ? readings : [];
  }

  resume(): void {
    if (this.heard.length === 0) return;
    for (const [index, { held }] of this.connections) {
      for (const button of held) {
        this.board.resume(`pad ${index} ${button}`, ({ pad }) => pad?.includes(button));
      }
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

  direction(stick: Stick): Vector | undefined {
    return this.heard.map((pad) => liveLean(rawStick(pad, stick))).find(Boolean);
  }

  private read(pad: Gamepad, isHeard: boolean): PadReading {
    const { id, index } = pad;
    const connection: Connection = this.connections.get(index) ?? {
      id,
      read: createPadReader(pad),
      down: new Set(),
      held: new Set(),
    };
    this.connections.set(index, connection);
    const before = connection.down;
    const reading = connection.read(pad, this.page.view.performance.now());
    connection.down = buttonsDown(reading, before);
    for (const button of before) {
      if (connection.down.has(button)) continue;
      connection.held.delete(button);
      this.board.release(`pad ${index} ${button}`);
      this.menu.release(button);
    }
    for (const button of connection.down) {
      if (!isHeard || before.has(button)) continue;
      if (this.board.isEnabled || !closesMenus(button)) connection.held.add(button);
      this.press(index, button);
    }
    return reading;
  }

  private press(index: number, button: PadButton): void {
    this.board.use('gamepad');
    if ([...this.listeners].some((listener) => listener(index, button))) return;
    this.board.hold(`pad ${index} ${button}`, ({ pad }) => pad?.includes(button));
    if (!this.board.isEnabled || button === 'start') {
      this.menu.press(button, this.page.view.performance.now());
    }
  }

  private disconnect(index: number): void {
    for (const button of this.connections.get(index)?.down ?? []) {
      this.board.interrupt(`pad ${index} ${button}`);
      this.menu.release(button);
    }
    this.connections.delete(index);
  }

  /** Standard pads come first, so that their sticks win. */
  private connected(): Gamepad[] {
    try {
      const pads = this.page.view.navigator.getGamepads().filter((pad) => pad !== null);
      return pads.sort((a, b) => Number(isStandard(b)) - Number(isStandard(a)));
    } catch {
      // The call is missing on insecure pages, and throws where a permissions policy forbids it.
      return [];
    }
  }

  /** Pads reach every visible page: a game leaves them alone while anything else has the focus. */
  private hasAttention(): boolean {
    const { element } = this.page;
    if (!element.ownerDocument.hasFocus()) return false;
    const { activeElement, body } = element.ownerDocument;
    const root = element.getRootNode() as Document | ShadowRoot;
    return activeElement === body || element.contains(root.activeElement);
  }
}
