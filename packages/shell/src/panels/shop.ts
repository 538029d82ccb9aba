import type { Action } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Extension } from '../api/options';
import { element } from '../dom/element';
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

/** Something for sale. */
export interface ShopItem extends PanelChoice {
  readonly price: number;
}

/** A list of things for sale. It can be closed unless it says not. */
export interface ShopContent extends PanelContent {
  readonly title: LocalText;
  /** What the player has to spend. Anything dearer can't be picked. */
  readonly funds: number;
  /** The URL of an image of the money. */
  readonly coin?: string;
  readonly items: readonly ShopItem[];
}

const css = `
.playhead-page[data-page=shop] .playhead-panel { width: min(100%, 30em); }
[data-page=shop] .playhead-body { gap: .4em; }
.playhead-price { display: inline-flex; align-items: center; gap: .3em; font-size: 1.15em; font-variant-numeric: tabular-nums; color: var(--accent); }
.playhead-price .playhead-picture { width: 1em; height: 1em; }
[aria-disabled] .playhead-price { color: var(--danger); }
.playhead-funds { display: flex; justify-content: space-between; align-items: center; padding: .5em .8em 0; border-top: .07em solid var(--line); }
`;

const kind: PanelKind<ShopContent> = {
  name: 'shop',
  css,
  draw({ title, funds, coin, items }, { words, choiceButton }): PanelParts {
    const money = (amount: number): HTMLElement =>
      element('span', 'price', [picture(coin), words.text(amount)]);
    const rows = items.map((item, index) => {
      const name = element('span', 'unseen', [` ${words('panel.price')} `]);
      const content = [picture(item.icon), caption(item, words), name, money(item.price)];
      return choiceButton(index, '', content, item.isDisabled || item.price > funds);
    });
    return {
      title,
      description: `${words('panel.funds')} ${words.text(funds)}`,
      parts: [
        heading(words.text(title)),
        element('div', 'body', rows.length > 0 ? rows : [words('panel.empty')]),
        element('p', 'funds', [
          element('span', 'label', [`${words('panel.funds')} `]),
          money(funds),
        ]),
      ],
    };
  },
};

/** A panel that lists things for sale. Picking one sends its place in `items`. */
export function shop(
  action: Action<'axis'>,
  read: PanelReader<ShopContent>,
  options?: PanelOptions,
): Extension {
  return definePanel(kind, action, closable(read), options);
}
