import { clamp } from '@playhead/core';
import { make, patch } from './element';

/** In pixels, for each press of an arrow key. */
const KEY_STEP = 20;
/** The most of its container that a pane may take. */
const LARGEST_SHARE = 0.7;

export interface SplitterOptions {
  readonly label: string;
  /** The pane's edge that is dragged. */
  readonly edge: 'left' | 'top' | 'bottom';
  readonly pane: HTMLElement;
  readonly container: HTMLElement;
  /** In pixels. */
  readonly least: number;
  /** The sizes that have been chosen, by the name of the CSS variable that carries each. */
  readonly sizes: Map<string, number>;
  readonly variable: `--${string}`;
}

/** A handle that resizes a pane by a drag or the arrow keys. A double click puts it back. */
export function createSplitter(options: SplitterOptions): HTMLElement {
  const { label, edge, pane, container, least, sizes, variable } = options;
  const isUpright = edge === 'left';
  const direction = edge === 'bottom' ? 1 : -1;
  const sizeOf = (box: HTMLElement): number => (isUpright ? box.offsetWidth : box.offsetHeight);
  const placeOf = (event: PointerEvent): number => (isUpright ? event.clientX : event.clientY);
  const handle = make('div', {
    className: `splitter ${edge}`,
    role: 'separator',
    tabIndex: 0,
    ariaLabel: label,
    ariaOrientation: isUpright ? 'vertical' : 'horizontal',
    ariaValueNow: '0',
  });

  function describe(): void {
    patch(handle, { ariaValueNow: String(sizeOf(pane)), ariaValueMax: String(sizeOf(container)) });
  }

  function resize(wanted: number): void {
    const size = clamp(wanted, least, Math.max(least, sizeOf(container) * LARGEST_SHARE));
    sizes.set(variable, size);
    pane.style.setProperty(variable, `${size}px`);
    describe();
  }

  handle.onpointerdown = (down): void => {
    const size = sizeOf(pane);
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move): void =>
      resize(size + direction * (placeOf(move) - placeOf(down)));
  };
  handle.onlostpointercapture = (): void => {
    handle.onpointermove = null;
  };
  handle.onkeydown = (event): void => {
    const keys = isUpright ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    if (!keys.includes(event.key)) return;
    event.preventDefault();
    resize(sizeOf(pane) + direction * (event.key === keys[0] ? -KEY_STEP : KEY_STEP));
  };
  handle.ondblclick = (): void => {
    sizes.delete(variable);
    pane.style.removeProperty(variable);
  };
  handle.onfocus = describe;
  if (sizes.has(variable)) pane.style.setProperty(variable, `${sizes.get(variable)}px`);
  return handle;
}
