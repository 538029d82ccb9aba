import type { MenuIcon } from '../api/page';
import type { ShellWords } from '../languages/english';
import { MOST_STARS } from '../storage/progress';
import { type Child, element } from './element';
import { icon } from './icon';

/** A real button, with the given classes. */
export function pressable(
  classes: string,
  content: readonly Child[],
  onPress: () => void,
  label?: string,
): HTMLButtonElement {
  const made = element('button', classes, content, { type: 'button', 'aria-label': label });
  made.addEventListener('click', onPress);
  return made;
}

/** A button that shows only an icon. */
export function iconButton(label: string, name: MenuIcon, onPress: () => void): HTMLButtonElement {
  return pressable('icon-button', [icon(name)], onPress, label);
}

/** Colours a range input's track up to its thumb. */
export function paintRange(range: HTMLInputElement): void {
  const min = Number(range.min);
  const share = (range.valueAsNumber - min) / (Number(range.max) - min || 1);
  range.style.setProperty('--fill', `${100 * share}%`);
}

/** Three stars, of which `earned` are filled. */
export function stars(earned: number, words: ShellWords): HTMLElement {
  const icons = Array.from({ length: MOST_STARS }, (_, index) => {
    const star = icon('star');
    star.toggleAttribute('data-earned', index < earned);
    return star;
  });
  return element('span', 'stars', icons, {
    role: 'img',
    'aria-label': words('stars', { earned, most: MOST_STARS }),
  });
}

/** The names of keys or other controls, each drawn as a cap. */
export function keycaps(names: readonly string[]): HTMLElement {
  return element(
    'span',
    'keys',
    names.map((name) => element('kbd', 'key', [name])),
  );
}

export function heading(text: string): HTMLElement {
  return element('h2', 'heading', [text]);
}

/** Gives an element the `data-id` by which a page finds it again. */
export function withId<E extends HTMLElement>(id: string, target: E): E {
  target.dataset.id = id;
  return target;
}
