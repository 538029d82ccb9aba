import type { MenuCommand } from '@playhead/input';
import { navigate, wrappedTab } from './navigation';
import type { PageStack } from './page-stack';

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
const TEXT_FIELDS = 'input:not([type=range], [type=checkbox]), textarea, select';

/** Works the page in front by keyboard, pointer and gamepad. */
export class MenuInput {
  /** Hears of each move and choice, to make a sound. */
  onFeedback: ((kind: 'move' | 'accept' | 'back') => void) | undefined;
  /** The latest key, if it went down in a menu. One that is still held from play repeats in vain. */
  private ownKey: string | undefined;

  /** `isEmbedded` says that the page round the game has controls of its own for Tab to reach. */
  constructor(
    private readonly root: HTMLElement,
    private readonly pages: PageStack,
    private readonly isEmbedded: boolean,
  ) {
    const { element } = pages;
    root.addEventListener('keydown', (event) => this.onKey(event));
    root.addEventListener('pointerdown', () => pages.hearEarlyPress());
    element.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button')) this.onFeedback?.('accept');
    });
    // One highlight serves pointer, keys and gamepad, so there is never a doubt what Enter does.
    element.addEventListener('pointermove', ({ target, movementX, movementY, buttons }) => {
      if (buttons || !(movementX || movementY) || !(target instanceof Element)) return;
      const control = target.closest('button') ?? target.closest('label')?.control;
      if (!control || control === document.activeElement || !pages.hasFocus) return;
      if (document.activeElement?.matches(TEXT_FIELDS)) return;
      control.focus({ preventScroll: true });
      this.onFeedback?.('move');
    });
    // A click on the backdrop leaves the highlight where it is.
    element.addEventListener('mousedown', (event) => {
      const isBackdrop = !(event.target as Element).closest(
        'button, label, input, textarea, select, .playhead-message',
      );
      if (isBackdrop && element.contains(document.activeElement)) event.preventDefault();
    });
  }

  /** Carries out a command from a gamepad or a key. */
  run(command: MenuCommand): void {
    const { pages } = this;
    if (!pages.front) return;
    const { page, element } = pages.front;
    const focused = document.activeElement;
    const isAccept = command === 'accept' || command === 'pause';
    if (pages.isWaiting) {
      if (isAccept || command === 'back') pages.hearEarlyPress();
    } else if (command === 'back') {
      this.onFeedback?.('back');
      if (page.onBack) page.onBack();
      else pages.close();
    } else if (isAccept) {
      if (focused instanceof HTMLButtonElement && element.contains(focused)) focused.click();
      else navigate(element, 'down');
    } else {
      navigate(element, command);
      this.onFeedback?.('move');
    }
  }

  private onKey(event: KeyboardEvent): void {
    const { front, isWaiting } = this.pages;
    const { code, key, repeat } = event;
    if (!repeat) this.ownKey = front && !isWaiting ? code : undefined;
    if (!front || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Tab') this.onTab(event, front.element);
    const target = event.target as Element;
    const leavesLine = target.matches('input[type=text]') && /^Arrow(Up|Down)$/.test(code);
    if (target.matches(TEXT_FIELDS) && !leavesLine) return;
    if (!isWaiting && !repeat && front.page.onKey?.(code)) event.preventDefault();
    else if (COMMANDS[code]) {
      event.preventDefault();
      if (code === this.ownKey) this.run(COMMANDS[code]);
    } else if (code === 'Space' || key === 'Enter') {
      const isAstray = event.target === this.root;
      if (repeat || isWaiting || isAstray) event.preventDefault();
      if (!repeat && (isWaiting || isAstray)) this.run('accept');
    }
  }

  private onTab(event: KeyboardEvent, page: HTMLElement): void {
    // The title is where a keyboard leaves a game that is only part of a page.
    if (this.isEmbedded && page.dataset.page === 'title') return;
    const target = wrappedTab(page, event.shiftKey);
    if (!target) return;
    event.preventDefault();
    target.focus();
  }
}
