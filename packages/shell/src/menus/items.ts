import type { MenuControl, MenuEntry, MenuItem } from '../api/page';
import type { Shell } from '../api/shell';
import { element, setText } from '../dom/element';
import { icon } from '../dom/icon';
import { paintRange, pressable, withId } from '../dom/widgets';
import type { ShellWords } from '../languages/english';

export function isEntry(item: MenuItem): item is MenuEntry {
  return 'onSelect' in item;
}

export function backEntry({ words, back }: Pick<Shell, 'words' | 'back'>): MenuEntry {
  return { id: 'back', label: words('back'), onSelect: back };
}

/** The button for an entry, with the given classes. */
export function entryButton(entry: MenuEntry, classes: string, words: ShellWords): HTMLElement {
  const detail = entry.detail && words.text(entry.detail);
  // A screen reader gets the detail as the button's description, and not as part of its name.
  const small = detail && element('small', 'detail', [detail], { 'aria-hidden': 'true' });
  const content = [
    entry.icon && icon(entry.icon),
    element('span', '', [words.text(entry.label), small]),
  ];
  const made = pressable(classes, content, () => entry.onSelect());
  if (detail) made.setAttribute('aria-description', detail);
  return withId(entry.id, made);
}

function toggle(control: MenuControl, label: string): HTMLElement {
  const made = pressable('row', [label, element('span', 'switch')], () => {
    const isOn = made.getAttribute('aria-pressed') !== 'true';
    made.setAttribute('aria-pressed', String(isOn));
    control.onChange(isOn);
  });
  made.setAttribute('aria-pressed', String(control.value));
  return withId(control.id, made);
}

function slider(control: MenuControl, label: string): HTMLElement {
  const range = element('input', 'range', [], { type: 'range', max: '100', step: '5' });
  range.valueAsNumber = Number(control.value) * 100;
  paintRange(range);
  range.addEventListener('input', () => {
    paintRange(range);
    control.onChange(range.valueAsNumber / 100);
  });
  return element('label', 'row', [label, withId(control.id, range)]);
}

/** A press goes on to the next choice, and the left and right arrows go either way. */
function selector(control: MenuControl, label: string, words: ShellWords): HTMLElement {
  const choices = Object.entries(control.choices ?? {});
  if (choices.length === 0) throw new Error(`The setting "${control.id}" needs "choices"`);
  let index = Math.max(
    0,
    choices.findIndex(([value]) => value === control.value),
  );
  const shown = element('span', 'selected', [words.text(choices[index][1])]);
  function cycle(step: number): void {
    index = (index + step + choices.length) % choices.length;
    setText(shown, words.text(choices[index][1]));
    control.onChange(choices[index][0]);
  }
  const made = pressable('row', [`${label} `, shown], () => cycle(1));
  made.toggleAttribute('data-cycles', true);
  made.addEventListener('cycle', (event) => cycle((event as CustomEvent<number>).detail));
  return withId(control.id, made);
}

/** The row for a control. */
export function controlRow(control: MenuControl, words: ShellWords): HTMLElement {
  const label = words.text(control.label);
  if (typeof control.value === 'boolean') return toggle(control, label);
  if (typeof control.value === 'number') return slider(control, label);
  return selector(control, label, words);
}

/** Lays out a screen's menu: the main items in a column, and the entries with icons apart. */
export function menuElements(
  items: readonly MenuItem[],
  words: ShellWords,
): { main: HTMLElement; lesser: HTMLElement } {
  const main = element('div', 'menu');
  const lesser = element('div', 'extras');
  for (const item of items) {
    if (!isEntry(item)) main.append(controlRow(item, words));
    else if (item.icon) lesser.append(entryButton(item, 'small-button', words));
    else main.append(entryButton(item, 'button', words));
  }
  return { main, lesser };
}
