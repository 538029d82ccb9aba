export type Direction = 'up' | 'down' | 'left' | 'right';

/** How much a step sideways counts against a control, next to a step in the wanted direction. */
const SIDEWAYS_COST = 4;
/** Left and right keep to a row for as long as it goes on, however wide its controls are. */
const OTHER_ROW_COST = 1000;

const CONTROLS = ':is(button, input, select, textarea, a[href]):not([hidden], :disabled)';

export function controlsIn(page: Element): HTMLElement[] {
  return [...page.querySelectorAll<HTMLElement>(CONTROLS)];
}

function boxOf(control: Element): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

/** The nearest control in a direction. Past the top or the bottom, it wraps round. */
function neighbour(page: Element, from: Element, direction: Direction): HTMLElement | undefined {
  const controls = controlsIn(page);
  const index = controls.indexOf(from as HTMLElement);
  if (index < 0) return controls[0];
  const isVertical = direction === 'up' || direction === 'down';
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const origin = boxOf(from);
  let best: HTMLElement | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const control of controls) {
    const box = boxOf(control);
    const gapX = Math.max(0, box.left - origin.right, origin.left - box.right);
    const gapY = Math.max(0, box.top - origin.bottom, origin.top - box.bottom);
    const dx = box.left + box.width / 2 - (origin.left + origin.width / 2);
    const dy = box.top + box.height / 2 - (origin.top + origin.height / 2);
    const ahead = sign * (isVertical ? dy : dx);
    if (ahead < (isVertical ? origin.height : origin.width) / 2) continue;
    // What is scrolled out of sight lies behind the footer, and must still come before it.
    const leaving = control.closest('.playhead-body') === from.closest('.playhead-body') ? 0 : 1e4;
    const offRow = gapY > 0 ? OTHER_ROW_COST + gapY * SIDEWAYS_COST * 4 : 0;
    const aside = isVertical ? gapX * SIDEWAYS_COST + Math.abs(dx) / 100 : offRow;
    if (ahead + aside + leaving < lowest) [best, lowest] = [control, ahead + aside + leaving];
  }
  const inOrder = controls.at((index + sign) % controls.length);
  // A row that has wrapped goes on in the next line.
  const isSameRow =
    inOrder?.parentElement === from.parentElement && !from.closest('.playhead-menu');
  return best ?? (isVertical || isSameRow ? inOrder : undefined);
}

/** Does what an arrow means on a page: moves a slider, scrolls text, or moves the focus. */
export function navigate(page: Element, direction: Direction): void {
  const focused = document.activeElement ?? page;
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const isVertical = direction === 'up' || direction === 'down';
  if (focused instanceof HTMLInputElement && focused.type === 'range' && !isVertical) {
    focused.stepUp(sign * Number(focused.dataset.stride ?? 1));
    focused.dispatchEvent(new Event('input'));
    return;
  }
  if (focused.hasAttribute('data-cycles') && !isVertical) {
    focused.dispatchEvent(new CustomEvent('cycle', { detail: sign }));
    return;
  }
  const text = page.querySelector('.playhead-body[tabindex]');
  if (text && isVertical) text.scrollBy({ top: (sign * text.clientHeight) / 3 });
  const next = neighbour(page, focused, direction);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
}

/** Where Tab goes from the last control, or Shift and Tab from the first: round to the other end. */
export function wrappedTab(page: Element, isBackwards: boolean): HTMLElement | undefined {
  const stops = [...page.querySelectorAll<HTMLElement>(`${CONTROLS}, [tabindex="0"]`)];
  if (isBackwards) stops.reverse();
  const focused = document.activeElement;
  return focused === stops.at(-1) || !page.contains(focused) ? stops[0] : undefined;
}
