import type { Action } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import type { Extension } from '../api/options';
import { element } from '../dom/element';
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

/** One line of a conversation. */
export interface DialogueContent extends PanelContent {
  readonly speaker?: LocalText;
  /** The URL of an image. */
  readonly portrait?: string;
  readonly text: LocalText;
  /** The answers. With none, a Continue button sends choice 0. */
  readonly choices?: readonly (LocalText | PanelChoice)[];
}

const css = `
.playhead-page[data-page=dialogue] { justify-content: end; background: none; }
.playhead-page[data-page=dialogue] .playhead-panel {
  display: grid; grid-template: 'portrait speaker' auto 'portrait body' minmax(0, 1fr) / auto minmax(0, 1fr); gap: .2em 0;
  width: min(100%, 42em); padding: 1em 1.3em; text-align: left;
}
[data-page=dialogue] .playhead-panel > .playhead-picture { grid-area: portrait; width: min(5.5em, 17cqw); height: auto; margin-right: 1em; }
.playhead-speaker { grid-area: speaker; color: var(--accent); letter-spacing: .06em; }
[data-page=dialogue] .playhead-body { grid-area: body; gap: .35em; }
.playhead-speech { margin-bottom: .3em; font-size: 1.1em; white-space: pre-line; overflow-wrap: anywhere; animation: playhead-fade .25s; }
[data-page=dialogue] .playhead-panel:has(> [data-id=close]) .playhead-speech { padding-right: 1.8em; }
.playhead-next { justify-self: end; }
.playhead-next::after { content: ''; border: .35em solid transparent; border-left: .5em solid var(--accent); border-right: 0; }
`;

const kind: PanelKind<DialogueContent> = {
  name: 'dialogue',
  css,
  draw({ speaker, portrait, text, choices = [] }, { words, choiceButton }): PanelParts {
    const answers = choices.map((given, index) => {
      const answer = (
        typeof given === 'object' && 'label' in given ? given : { label: given }
      ) as PanelChoice;
      const content = [picture(answer.icon), caption(answer, words)];
      return choiceButton(index, '', content, answer.isDisabled);
    });
    if (answers.length === 0) answers.push(choiceButton(0, 'next', [words('panel.next')]));
    return {
      title: speaker ?? words('panel.dialogue'),
      description: text,
      parts: [
        picture(portrait),
        speaker && element('h2', 'speaker', [words.text(speaker)]),
        element('div', 'body', [element('p', 'speech', [words.text(text)]), ...answers]),
      ],
    };
  },
};

/** A panel along the bottom, with a speaker, a line, and answers to pick from. */
export function dialogue(
  action: Action<'axis'>,
  read: PanelReader<DialogueContent>,
  options?: PanelOptions,
): Extension {
  return definePanel(kind, action, read, options);
}
