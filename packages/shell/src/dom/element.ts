/** What an element can hold. Strings are always text, and the rest is left out. */
export type Child = Node | string | false | undefined;

type Attributes = Readonly<Record<string, string | undefined>>;

/** Makes an element. Each word of `classes` gets the prefix `playhead-`. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  classes = '',
  children: readonly Child[] = [],
  attributes: Attributes = {},
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (classes) made.className = classes.replace(/\S+/g, 'playhead-$&');
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, value);
  }
  fill(made, children);
  return made;
}

/** Replaces what an element holds. */
export function fill(parent: Element, children: readonly Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Sets an element's text, touching the page only if it differs. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
