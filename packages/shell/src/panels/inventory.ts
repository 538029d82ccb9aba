import { type Action, MAX_CHOICES } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Extension } from '../api/options';
import { element, fill } from '../dom/element';
import { heading } from '../dom/widgets';
import {
  caption,
  closable,
  definePanel,
  type PanelChoice,
  type PanelContent,
  type PanelKind,
  type PanelOptions,
  type PanelParts,
  type PanelReader,
  picture,
} from './panel';

/** Something that the player carries. */
export interface InventoryItem extends PanelChoice {
  readonly count?: number;
  /** Marks it as worn or in hand. */
  readonly isEquipped?: boolean;
}

/** A grid of what the player carries. It can be closed unless it says not. */
export interface InventoryContent extends PanelContent {
  readonly title: LocalText;
  /** In the order of the grid. `undefined` leaves a cell empty. */
  readonly items: readonly (InventoryItem | undefined)[];
  /** How many cells to show at least. */
  readonly size?: number;
  /** 5 by default. */
  readonly columns?: number;
}

const css = `
.playhead-page[data-page=inventory] .playhead-panel { width: fit-content; min-width: min(100%, 18em); max-width: 100%; }
.playhead-cells { display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 4.4em)); justify-content: center; gap: .45em; padding: .15em; }
.playhead-cell { aspect-ratio: 1; min-width: 0; justify-content: center; padding: .3em; text-align: center; overflow: hidden; }
div.playhead-cell { border-radius: min(var(--radius), .7em); background: var(--shade); opacity: .55; }
.playhead-cell .playhead-picture { width: 78%; height: 78%; }
.playhead-cell > span { font-size: .72em; line-height: 1.1; overflow-wrap: anywhere; }
.playhead-cell > b { position: absolute; right: .35em; bottom: .15em; font-size: .9em; text-shadow: var(--legible); }
.playhead-cell[aria-pressed]::before {
  content: ''; position: absolute; top: 0; left: 0; border: .6em solid var(--accent); border-right-color: transparent; border-bottom-color: transparent;
}
.playhead-about { contain: inline-size; display: flex; flex: none; min-height: 3.6em; padding: .5em .8em; border-radius: min(var(--radius), .7em); background: var(--shade); text-align: left; }
.playhead-about b { color: var(--accent); }
`;

const kind: PanelKind<InventoryContent> = {
  name: 'inventory',
  css,
  draw({ title, items, size = 0, columns = 5 }, { words, choiceButton }): PanelParts {
    const about = element('p', 'about', [!items.some(Boolean) && words('panel.empty')]);
    const length = Math.max(items.length, Math.min(size, MAX_CHOICES));
    const cells = Array.from({ length }, (_, index) => {
      const item = items[index];
      if (!item) return element('div', 'cell');
      const label = words.text(item.label);
      const count = item.count === undefined ? '' : words.text(item.count);
      const content = [
        picture(item.icon) || element('span', '', [label]),
        count && element('b', '', [count]),
      ];
      const cell = choiceButton(index, 'cell', content, item.isDisabled);
      cell.setAttribute('aria-label', `${label} ${count}`.trim());
      if (item.detail) cell.setAttribute('aria-description', words.text(item.detail));
      if (item.isEquipped) cell.setAttribute('aria-pressed', 'true');
      cell.addEventListener('focus', () => fill(about, [caption(item, words)]));
      // A finger can't hover, so its first tap only shows what the thing is.
      let isLooking = false;
      cell.addEventListener('pointerdown', ({ pointerType }) => {
        isLooking = pointerType === 'touch' && document.activeElement !== cell;
      });
      cell.addEventListener(
        'click',
        (event) => {
          if (isLooking) event.stopImmediatePropagation();
          isLooking = false;
          cell.focus();
        },
        { capture: true },
      );
      return cell;
    });
    const grid = element('div', 'cells', cells);
    grid.style.setProperty('--columns', String(columns));
    const body = element('div', 'body', [grid]);
    return { title, parts: [heading(words.text(title)), body, about] };
  },
};

/** A panel with a grid of items. Picking one sends its place in `items`. */
export function inventory(
  action: Action<'axis'>,
  read: PanelReader<InventoryContent>,
  options?: PanelOptions,
): Extension {
  return definePanel(kind, action, closable(read), options);
}
