import type { TouchButton } from '../bindings/bindings';
import { type Slot, slotLabel } from '../bindings/slots';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import type { Words } from '../languages/english';
import { createIcon } from './icons';

/** The on-screen buttons. A thumb holds one until it lifts, or slides onto another. */
export class TouchButtons {
  private readonly slots = new Map<HTMLElement, Slot>();
  /** The button under each thumb, by pointer id. */
  private readonly thumbs = new Map<number, HTMLElement>();

  constructor(
    private readonly page: Page,
    private readonly board: Board,
  ) {
    const { view, signal } = page;
    const anywhere = { signal, capture: true };
    view.addEventListener('pointermove', (event) => this.slide(event), anywhere);
    view.addEventListener('pointerup', (event) => this.place(event.pointerId), anywhere);
    view.addEventListener('pointercancel', (event) => this.place(event.pointerId), anywhere);
  }

  label(words: Words): void {
    for (const [button, slot] of this.slots) button.ariaLabel = slotLabel(slot, words);
  }

  resume(): void {
    for (const [thumb, button] of this.thumbs) {
      this.board.resume(`thumb ${thumb}`, (slot) => slot === this.slots.get(button));
    }
  }

  reset(): void {
    for (const thumb of this.thumbs.keys()) this.place(thumb);
  }

  /** Makes the buttons of one side. */
  row(side: TouchButton['side']): HTMLElement[] {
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
