import type { TouchButton } from '../bindings/bindings';
import { type Slot, slotLabel } from '../bindings/slots';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import type { Words } from '../languages/english';
import { createIcon } from './icons';
import { TOUCH_STYLE } from './style';

/** The row of on-screen buttons. A thumb holds one until it lifts, or slides onto another. */
export class TouchButtons {
  private readonly bar: HTMLElement;
  private readonly slots = new Map<HTMLElement, Slot>();
  /** The button under each thumb, by pointer id. */
  private readonly thumbs = new Map<number, HTMLElement>();

  constructor(
    private readonly page: Page,
    private readonly board: Board,
  ) {
    const { element, view, signal } = page;
    const gap = (): HTMLElement => view.document.createElement('span');
    this.bar = view.document.createElement('div');
    this.bar.className = 'playhead-touch';
    this.bar.hidden = true;
    this.bar.append(...this.row('left'), gap(), ...this.row('middle'), gap(), ...this.row('right'));
    const apart = this.bar.appendChild(view.document.createElement('div'));
    apart.append(...this.row('apart'));
    if (this.slots.size === 0) return;

    element.append(this.bar);
    signal.addEventListener('abort', () => this.bar.remove());
    this.adoptStyle();
    // Without this, a long press opens a menu, and a double tap zooms or magnifies on iOS.
    for (const type of ['contextmenu', 'touchstart']) {
      this.bar.addEventListener(type, (event) => event.preventDefault(), {
        signal,
        passive: false,
      });
    }
    const anywhere = { signal, capture: true };
    view.addEventListener('pointermove', (event) => this.slide(event), anywhere);
    view.addEventListener('pointerup', (event) => this.place(event.pointerId), anywhere);
    view.addEventListener('pointercancel', (event) => this.place(event.pointerId), anywhere);
  }

  show(isShown: boolean): void {
    this.bar.hidden = !isShown;
  }

  label(words: Words): void {
    for (const [button, slot] of this.slots) button.ariaLabel = slotLabel(slot, words);
  }

  reset(): void {
    for (const thumb of this.thumbs.keys()) this.place(thumb);
  }

  private row(side: TouchButton['side']): HTMLElement[] {
    const { view, signal } = this.page;
    return this.board.slots.flatMap((slot) => {
      if (slot.touch?.side !== side) return [];
      const button = view.document.createElement('button');
      button.type = 'button';
      button.className = 'playhead-touch-button';
      button.tabIndex = -1;
      button.dataset.action = slot.id;
      button.dataset.size = slot.touch.size ?? 'normal';
      button.append(createIcon(view.document, slot.touch.icon));
      button.addEventListener('pointerdown', (event) => this.place(event.pointerId, button), {
        signal,
      });
      this.slots.set(button, slot);
      return [button];
    });
  }

  /** A constructed sheet needs nothing from a Content-Security-Policy. */
  private adoptStyle(): void {
    const { element, view, signal } = this.page;
    const root = (element.isConnected ? element.getRootNode() : view.document) as Document;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(TOUCH_STYLE);
    // First, so that a game's own rules win.
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
    signal.addEventListener('abort', () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }

  private slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!this.thumbs.has(pointerId)) return;
    const under = [...this.slots.keys()].find((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    });
    if (under && under.dataset.size !== 'small') this.place(pointerId, under);
  }

  /** Moves a thumb to a button, or lifts it. */
  private place(thumb: number, button?: HTMLElement): void {
    if (this.thumbs.get(thumb) === button) return;
    this.board.release(`thumb ${thumb}`);
    this.thumbs.delete(thumb);
    if (button) {
      this.thumbs.set(thumb, button);
      this.board.hold(`thumb ${thumb}`, (slot) => slot === this.slots.get(button));
    }
    const pressed = new Set(this.thumbs.values());
    for (const each of this.slots.keys()) each.toggleAttribute('data-pressed', pressed.has(each));
  }
}
