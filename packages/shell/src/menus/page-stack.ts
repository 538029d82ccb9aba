import type { Page } from '../api/page';
import { element } from '../dom/element';
import type { ShellWords } from '../languages/english';
import { drawPage, markOverflow } from './draw-page';
import { controlsIn } from './navigation';

/** In milliseconds: how long the player must press nothing before a sudden page listens. */
const QUIET = 600;
/** In frames: how often a page is checked for more below its edge. */
const BETWEEN_MARKS = 6;

/** A page as it is drawn now. */
export interface Shown {
  readonly page: Page;
  readonly element: HTMLElement;
}

interface Layer {
  readonly make: () => Page;
  /** The `data-id` of what had the focus when it was last in front. */
  focus?: string;
  /** Whether it waits for what it asked for, such as a run. */
  isHeld?: boolean;
}

function focusedId(): string | undefined {
  return (document.activeElement as HTMLElement | null)?.dataset?.id;
}

/** The open pages, of which one is drawn, and under them the run's panel. It moves the focus. */
export class PageStack {
  readonly element = element('div');
  /** Hears when something comes in front of the run, or the last thing leaves. */
  onCover: ((isCovered: boolean) => void) | undefined;
  private layers: Layer[] = [];
  /** 1 where the lowest layer is a screen's own page, which Back can't close. */
  private floor = 0;
  private menu: Shown | undefined;
  private panel: Shown | undefined;
  /** The `data-id` of what last had the focus in the panel. It outlasts a pause. */
  private panelFocus: string | undefined;
  private isPanelLive = false;
  private wasCovered = false;
  private marked: Shown | undefined;
  private frames = 0;
  private quietTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly speech: { readonly words: ShellWords },
  ) {
    // A scroll event doesn't bubble, so it is caught on its way down.
    this.element.addEventListener('scroll', () => this.mark(), true);
  }

  /** The page that the player is working, if any. */
  get front(): Shown | undefined {
    return this.menu ?? (this.isPanelLive ? this.panel : undefined);
  }

  /** Whether that page takes no choice just now. */
  get isWaiting(): boolean {
    return this.quietTimer !== undefined || this.layers.at(-1)?.isHeld === true;
  }

  /** Whether keys reach this game, or nothing else on the page wants them. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    return focused === document.body || this.root.contains(focused);
  }

  /** Shows a screen's page alone, or none. A panel can be worked only where `isPanelLive`. */
  show(make: (() => Page) | undefined, isPanelLive = false): void {
    this.layers = make ? [{ make }] : [];
    this.floor = this.layers.length;
    this.isPanelLive = isPanelLive;
    this.draw();
    this.awaitQuiet(this.menu?.page.isSudden);
  }

  open(make: () => Page): void {
    this.rememberFocus();
    this.layers.push({ make });
    this.draw();
    this.awaitQuiet(this.menu?.page.isSudden);
  }

  readonly close = (): void => {
    if (this.layers.length <= this.floor) return;
    this.layers.pop();
    this.draw();
  };

  refresh(): void {
    if (!this.menu) return;
    const scrolled = this.menu.element.querySelector('.playhead-body')?.scrollTop ?? 0;
    this.rememberFocus();
    this.draw();
    this.menu.element.toggleAttribute('data-redrawn', true);
    this.menu.element.querySelector('.playhead-body')?.scrollTo({ top: scrolled });
  }

  /** Makes the page in front take no more choices, or frees every page. */
  hold(isHeld: boolean): void {
    for (const layer of this.layers) layer.isHeld = isHeld && layer === this.layers.at(-1);
    this.markWaiting();
  }

  showPanel(page: Page | undefined): void {
    const old = this.panel;
    if (page === old?.page) return;
    const isSameKind = page?.name === old?.page.name;
    if (!isSameKind) this.panelFocus = undefined;
    this.panel = page && {
      page,
      element: drawPage({ footer: [], ...page }, this.speech.words, this.close),
    };
    this.panel?.element.addEventListener('focusin', () => {
      this.panelFocus = focusedId();
    });
    this.panel?.element.toggleAttribute('data-in-run', true);
    this.panel?.element.toggleAttribute('data-redrawn', isSameKind);
    if (this.menu) this.placePanel(old);
    else {
      this.place();
      if (!isSameKind) this.awaitQuiet(page?.isSudden && this.isPanelLive);
    }
  }

  /** Hears a press that the waiting page passed over. The wait starts again. */
  hearEarlyPress(): void {
    if (this.quietTimer !== undefined) this.awaitQuiet(true);
  }

  update(): void {
    if (!this.front) return;
    this.front.page.update?.();
    // Reading the layout is costly, and the mark may come a moment late.
    if (this.front !== this.marked || ++this.frames % BETWEEN_MARKS === 0) this.mark();
  }

  private mark(): void {
    this.marked = this.front;
    if (this.marked) markOverflow(this.marked.element);
  }

  private rememberFocus(): void {
    const layer = this.layers.at(-1);
    if (layer) layer.focus = focusedId();
  }

  private draw(): void {
    const layer = this.layers.at(-1);
    const page = layer?.make();
    this.menu = page && { page, element: drawPage(page, this.speech.words, this.close) };
    this.place();
  }

  /** Changes the panel behind a page, which is left as it is. */
  private placePanel(old: Shown | undefined): void {
    old?.element.remove();
    if (!this.panel) return;
    this.panel.element.inert = true;
    this.element.prepend(this.panel.element);
  }

  private place(): void {
    const { front, panel, menu } = this;
    const focus = menu ? this.layers.at(-1)?.focus : this.panelFocus;
    const mayFocus = this.hasFocus;
    // The focus moves before its element goes, or the game would seem to have lost it.
    if (mayFocus) this.root.focus({ preventScroll: true });
    if (panel) panel.element.inert = panel !== front;
    this.element.replaceChildren(...[panel, menu].flatMap((shown) => shown?.element ?? []));
    this.markWaiting();
    if (this.wasCovered !== Boolean(front)) {
      this.wasCovered = Boolean(front);
      this.onCover?.(this.wasCovered);
    }
    if (!front || !mayFocus) return;
    const controls = controlsIn(front.element);
    const named = (id?: string): HTMLElement | undefined =>
      controls.find(({ dataset }) => id !== undefined && dataset.id === id);
    const target = named(focus) ?? named(front.page.focus) ?? controls[0];
    target?.focus({ preventScroll: true });
    if (target?.closest('.playhead-body')) target.scrollIntoView({ block: 'nearest' });
  }

  private awaitQuiet(isWanted: boolean | undefined): void {
    clearTimeout(this.quietTimer);
    this.quietTimer = isWanted ? setTimeout(() => this.awaitQuiet(false), QUIET) : undefined;
    this.markWaiting();
  }

  private markWaiting(): void {
    this.front?.element.toggleAttribute('data-waiting', this.isWaiting);
  }
}
