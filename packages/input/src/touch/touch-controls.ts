import type { Vector } from '@playhead/core';
import type { BoundAction } from '../bindings/bindings';
import { labelOf } from '../bindings/slots';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import type { Words } from '../languages/english';
import { TOUCH_STYLE } from './style';
import { ThumbStick } from './thumb-stick';
import { TouchButtons } from './touch-buttons';

/** A constructed sheet needs nothing from a Content-Security-Policy. */
function adoptStyle({ element, view, signal }: Page): void {
  const root = (element.isConnected ? element.getRootNode() : view.document) as Document;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(TOUCH_STYLE);
  // First, so that a game's own rules win.
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

/** Lays out a game's sticks and buttons along the bottom of the screen. */
export class TouchControls {
  private readonly bar: HTMLElement;
  private readonly buttons: TouchButtons;
  /** By the action's name. */
  private readonly sticks = new Map<string, ThumbStick>();

  constructor(
    private readonly page: Page,
    private readonly board: Board,
    private readonly actions: readonly BoundAction[],
  ) {
    const { element, view, signal } = page;
    const gap = (): HTMLElement => view.document.createElement('span');
    this.buttons = new TouchButtons(page, board);
    this.bar = this.box('playhead-touch', [
      ...this.side('left'),
      gap(),
      ...this.buttons.row('middle'),
      gap(),
      ...this.side('right'),
      this.box('playhead-touch-apart', this.buttons.row('apart')),
    ]);
    this.bar.hidden = true;
    if (!this.bar.querySelector('[data-action]')) return;

    element.append(this.bar);
    signal.addEventListener('abort', () => this.bar.remove());
    adoptStyle(page);
    // Without this, a long press opens a menu, and a double tap zooms or magnifies on iOS.
    for (const type of ['contextmenu', 'touchstart']) {
      this.bar.addEventListener(type, (event) => event.preventDefault(), {
        signal,
        passive: false,
      });
    }
    // A thumb that lifts while another window is in front is never reported.
    view.addEventListener('blur', () => this.reset(), { signal });
  }

  show(isShown: boolean): void {
    this.bar.hidden = !isShown;
  }

  label(words: Words): void {
    this.buttons.label(words);
    for (const action of this.actions) {
      this.sticks.get(action.name)?.element.setAttribute('aria-label', words.text(labelOf(action)));
    }
  }

  /** The push on an action's stick, if it has one and a thumb is leaning on it. */
  lean(name: string): Vector | undefined {
    return this.sticks.get(name)?.lean;
  }

  resume(): void {
    for (const control of [this.buttons, ...this.sticks.values()]) control.resume();
  }

  private reset(): void {
    for (const control of [this.buttons, ...this.sticks.values()]) control.reset();
  }

  private side(side: 'left' | 'right'): HTMLElement[] {
    const buttons = this.buttons.row(side);
    for (const action of this.actions) {
      if (action.kind !== 'vector' || action.touch?.side !== side) continue;
      const stick = new ThumbStick(this.page, this.board, action.name, action.touch.kind);
      this.sticks.set(action.name, stick);
      const corner = this.box('playhead-touch-corner', [stick.element, this.box('', buttons)]);
      corner.dataset.side = side;
      return [corner];
    }
    return buttons;
  }

  private box(className: string, children: HTMLElement[]): HTMLElement {
    const box = this.page.view.document.createElement('div');
    box.className = className;
    box.append(...children);
    return box;
  }
}
