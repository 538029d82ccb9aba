import { MOST_STARS } from '../storage/progress';
import { type Child, element } from './element';
import { type IconName, icon } from './icon';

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

/** One of a screen's main choices. */
export function button(label: string, onPress: () => void): HTMLButtonElement {
  return pressable('button', [element('span', '', [label])], onPress);
}

/** A lesser choice, under the main ones. */
export function smallButton(label: string, name: IconName, onPress: () => void): HTMLButtonElement {
  return pressable('small-button', [icon(name), label], onPress);
}

/** A button that shows only an icon. */
export function iconButton(label: string, name: IconName, onPress: () => void): HTMLButtonElement {
  return pressable('icon-button', [icon(name)], onPress, label);
}

/** A setting that is on or off. */
export function toggle(label: string, isOn: boolean, set: (isOn: boolean) => void): HTMLElement {
  const made = pressable('row', [label, element('span', 'switch')], () => {
    const isNowOn = made.getAttribute('aria-pressed') !== 'true';
    made.setAttribute('aria-pressed', String(isNowOn));
    set(isNowOn);
  });
  made.setAttribute('aria-pressed', String(isOn));
  return made;
}

/** Colours a range input's track up to its thumb. */
export function paintRange(range: HTMLInputElement): void {
  const min = Number(range.min);
  const share = (range.valueAsNumber - min) / (Number(range.max) - min || 1);
  range.style.setProperty('--fill', `${100 * share}%`);
}

/** A setting from 0 to 1. */
export function slider(label: string, value: number, set: (value: number) => void): HTMLElement {
  const range = element('input', 'range', [], { type: 'range', max: '100', step: '5' });
  range.valueAsNumber = value * 100;
  paintRange(range);
  range.addEventListener('input', () => {
    paintRange(range);
    set(range.valueAsNumber / 100);
  });
  return element('label', 'row', [label, range]);
}

/** Three stars, of which `earned` are filled. */
export function stars(earned: number): HTMLElement {
  const icons = Array.from({ length: MOST_STARS }, (_, index) => {
    const star = icon('star');
    star.toggleAttribute('data-earned', index < earned);
    return star;
  });
  return element('span', 'stars', icons, {
    role: 'img',
    'aria-label': `${earned} of ${MOST_STARS} stars`,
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
