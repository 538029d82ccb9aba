/** Makes an element. Strings among its children are always text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button that shows its label, or else `face`. */
export function action(
  label: string,
  onclick: () => void,
  face: Node | string = label,
): HTMLButtonElement {
  return make('button', { ariaLabel: label, title: label, onclick }, face);
}

/** Sets properties that differ and leaves the rest alone, so that a selection or a drag survives. */
export function patch<T extends object>(target: T, properties: Partial<T>): void {
  for (const key in properties) {
    if (target[key] !== properties[key]) Object.assign(target, { [key]: properties[key] });
  }
}

/** Sizes a canvas to its box on the page, and gives its cleared context, in CSS pixels. */
export function clearedContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  patch(canvas, { width, height });
  const context = canvas.getContext('2d');
  context?.reset();
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** A box for narrowing a list. */
export function filterBox(
  ariaLabel: string,
  placeholder: string,
  oninput: () => void,
): HTMLInputElement {
  return make('input', { type: 'search', className: 'grow', ariaLabel, placeholder, oninput });
}

/** Whether the text has every word of the filter, in any case. */
export function matches(text: string, filter: string): boolean {
  const lower = text.toLowerCase();
  return filter
    .toLowerCase()
    .split(' ')
    .every((word) => lower.includes(word));
}

/** A heading that folds what lies under it. */
export function foldingHeading(name: string, isOpen: boolean, onclick: () => void): HTMLElement {
  return make('h3', {}, make('button', { ariaExpanded: String(isOpen), onclick }, name));
}
