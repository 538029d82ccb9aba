import type { MenuCommand } from '@playhead/input';
import { element } from '../dom/element';
import { controlsIn, navigate } from './navigation';
import type { Page } from './page';

const COMMANDS: Readonly<Record<string, MenuCommand>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};
/** In milliseconds: how long a sudden page is deaf to the buttons that games use. */
const GRACE = 600;

/** The stack of open pages, and the keyboard, pointer and gamepad that work the top one. */
export class Menus {
  readonly element = element('div');
  /** Hears of each move and choice, to make a sound. */
  onFeedback: ((kind: 'move' | 'accept' | 'back') => void) | undefined;
  private stack: { page: Page; opener: Element | null }[] = [];
  private deafUntil = 0;

  constructor(private readonly root: HTMLElement) {
    root.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button')) this.onFeedback?.('accept');
    });
    // One highlight serves pointer, keys and gamepad, so there is never a doubt what Enter does.
    this.element.addEventListener('pointermove', ({ target, movementX, movementY, buttons }) => {
      if (buttons || !(movementX || movementY) || !(target instanceof Element)) return;
      const control = target.closest('button') ?? target.closest('label')?.control;
      if (!control || control === document.activeElement || !this.hasFocus) return;
      control.focus({ preventScroll: true });
      this.onFeedback?.('move');
    });
    // A click on the backdrop leaves the highlight where it is.
    this.element.addEventListener('mousedown', (event) => {
      const isBackdrop = !(event.target as Element).closest(
        'button, label, input, .playhead-message',
      );
      if (isBackdrop && this.top?.element.contains(document.activeElement)) event.preventDefault();
    });
  }

  /** Whether keys reach this game, or nothing else on the page wants them. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    return focused === document.body || this.root.contains(focused);
  }

  private get top(): Page | undefined {
    return this.stack.at(-1)?.page;
  }

  /** Shows this page alone, or none. */
  show(page: Page | undefined): void {
    this.stack = page ? [{ page, opener: null }] : [];
    this.deafUntil = page?.isSudden ? performance.now() + GRACE : 0;
    this.present(page?.focus);
  }

  /** Opens a page over the present one. */
  open(page: Page): void {
    this.stack.push({ page, opener: document.activeElement });
    this.present(page.focus);
  }

  readonly back = (): void => {
    if (this.stack.length > 1) this.present(this.stack.pop()?.opener);
    else this.top?.onBack?.();
  };

  update(): void {
    this.top?.update?.();
  }

  /** Carries out a command from a gamepad or a key. */
  run(command: MenuCommand): void {
    const page = this.top;
    if (!page || performance.now() < this.deafUntil) return;
    const focused = document.activeElement;
    if (command === 'back') {
      this.onFeedback?.('back');
      this.back();
    } else if (command === 'accept' || command === 'pause') {
      if (focused instanceof HTMLButtonElement && page.element.contains(focused)) focused.click();
      else navigate(page.element, 'down');
    } else {
      navigate(page.element, command);
      this.onFeedback?.('move');
    }
  }

  private present(focus: Element | null | undefined): void {
    const page = this.top?.element;
    const mayFocus = this.hasFocus;
    // The focus moves before its element goes, or the game would seem to have lost it.
    if (mayFocus) this.root.focus({ preventScroll: true });
    this.element.replaceChildren(...(page ? [page] : []));
    if (!page || !mayFocus) return;
    const target =
      focus instanceof HTMLElement && page.contains(focus) ? focus : controlsIn(page)[0];
    target?.focus({ preventScroll: true });
    if (target?.closest('.playhead-body')) target.scrollIntoView({ block: 'nearest' });
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.top || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = COMMANDS[event.code];
    if (command) {
      event.preventDefault();
      this.run(command);
    } else if (event.code === 'Space' || event.key === 'Enter') {
      const isEarly = event.code === 'Space' && performance.now() < this.deafUntil;
      const isAstray = event.target === this.root;
      if (event.repeat || isEarly || isAstray) event.preventDefault();
      if (isAstray && !event.repeat) this.run('down');
    }
  }
}
