import type { MenuItem, Page, PagePart } from '../api/page';
import { element } from '../dom/element';
import { heading } from '../dom/widgets';
import type { ShellWords } from '../languages/english';
import { backEntry, controlRow, entryButton, isEntry } from './items';
import { controlsIn } from './navigation';

function isItem(part: PagePart): part is MenuItem {
  return typeof part === 'object' && 'label' in part;
}

/** Neighbouring items of one kind share a list: plain entries side by side, and the rest as rows. */
function bodyOf(parts: readonly PagePart[], words: ShellWords): HTMLElement {
  const body = element('div', 'body');
  function listFor(kind: 'links' | 'rows'): Element {
    const last = body.lastElementChild;
    return last?.matches(`div.playhead-${kind}`) ? last : body.appendChild(element('div', kind));
  }
  for (const part of parts) {
    if (!part) continue;
    if (part instanceof HTMLElement) body.append(part);
    else if (!isItem(part)) body.append(element('p', 'paragraph', [words.text(part)]));
    else if (!isEntry(part)) listFor('rows').append(controlRow(part, words));
    else if (part.detail) listFor('rows').append(entryButton(part, 'row opener', words));
    else listFor('links').append(entryButton(part, 'button', words));
  }
  // Without a control inside it, a keyboard could not scroll it.
  if (controlsIn(body).length === 0) body.tabIndex = 0;
  return body;
}

/** A page's elements. `back` is what the usual footer does. */
export function drawPage(page: Page, words: ShellWords, back: () => void): HTMLElement {
  const { name, body = [], footer = [backEntry({ words, back })], description } = page;
  const title = words.text(page.title);
  const children = page.layout ?? [
    element('div', 'panel', [
      heading(title),
      bodyOf(body, words),
      element(
        'div',
        'footer',
        footer.map((entry) => entryButton(entry, 'button', words)),
      ),
    ]),
  ];
  return element('div', 'page', children, {
    'data-page': name,
    role: 'dialog',
    'aria-label': title,
    'aria-description': description && words.text(description),
  });
}

/** Marks a body that goes on below its edge, since phones show no scroll bar. */
export function markOverflow(page: HTMLElement): void {
  const body = page.querySelector('.playhead-body');
  body?.toggleAttribute('data-more', body.scrollHeight - body.clientHeight - body.scrollTop > 4);
}
