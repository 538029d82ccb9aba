import type { Action } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Extension } from '../api/options';
import { element } from '../dom/element';
import { heading } from '../dom/widgets';
import {
  caption,
  definePanel,
  type PanelChoice,
  type PanelContent,
  type PanelKind,
  type PanelOptions,
  type PanelParts,
  type PanelReader,
  picture,
} from './panel';

/** A few things to pick one of, such as upgrades. */
export interface CardsContent extends PanelContent {
  readonly title: LocalText;
  readonly cards: readonly PanelChoice[];
}

const css = `
.playhead-page[data-page=cards] .playhead-panel { width: auto; max-width: min(100%, 56em); }
.playhead-hand { display: flex; flex-wrap: wrap; justify-content: center; gap: .9em; padding: .7em .4em .4em; }
.playhead-card {
  flex-direction: column; gap: .6em; width: 11.5em; min-height: 13em; padding: 1.3em .9em; text-align: center;
  border-radius: min(var(--radius), 1em); box-shadow: inset 0 0 0 .07em var(--line);
}
.playhead-card:focus { translate: 0 -.4em; }
.playhead-card .playhead-picture { width: 4.6em; height: 4.6em; }
.playhead-card:not(:has(img)) .playhead-choice-text { flex: none; margin: auto; }
.playhead-card b { display: block; margin-bottom: .3em; font-size: 1.2em; line-height: 1.15; color: var(--accent); }
.playhead-card .playhead-detail { font-size: .9em; }
@container (height <= 480px) { .playhead-card { min-height: 0; width: 10.5em; padding: .7em; gap: .3em; } .playhead-card .playhead-picture { height: 3em; } }
@container (width < 520px) {
  .playhead-page[data-page=cards] .playhead-panel { width: 100%; }
  .playhead-card { flex-direction: row; gap: 1em; width: 100%; min-height: 5.5em; padding: .8em 1em; text-align: left; }
  .playhead-card:focus { translate: none; }
  .playhead-card .playhead-picture { width: 3.4em; height: 3.4em; }
}
`;

const kind: PanelKind<CardsContent> = {
  name: 'cards',
  css,
  draw({ title, cards: offered }, { words, choiceButton }): PanelParts {
    const hand = offered.map((card, index) =>
      choiceButton(index, 'card', [picture(card.icon), caption(card, words)], card.isDisabled),
    );
    const body = element('div', 'body', [element('div', 'hand', hand)]);
    return { title, parts: [heading(words.text(title)), body] };
  },
};

/** A panel of large cards, of which the player picks one. */
export function cards(
  action: Action<'axis'>,
  read: PanelReader<CardsContent>,
  options?: PanelOptions,
): Extension {
  return definePanel(kind, action, read, { isSudden: true, ...options });
}
