import type { Context } from '../art/paper';

/** Makes an element. A string among its children is only ever text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A button that the shell's keys and gamepad can reach, and that keeps the focus by its `id`. */
export function button(
  id: string,
  attributes: Readonly<Record<string, string>>,
  onPress: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', 'data-id': id, ...attributes }, ...children);
  made.addEventListener('click', onPress);
  return made;
}

/** A canvas of a size in world units, with `scale` pixels to each and the origin top left. */
export function painted(
  width: number,
  height: number,
  scale: number,
  paint: (context: Context) => void,
): HTMLCanvasElement {
  const canvas = element('canvas', { 'aria-hidden': 'true' });
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d') as Context;
  context.scale(scale, scale);
  paint(context);
  return canvas;
}
