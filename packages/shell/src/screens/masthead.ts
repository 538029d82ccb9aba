import type { LocalText } from '@playhead/input';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';

/** The game's logo or name, with a line under it. */
export function masthead(
  { options, words }: Pick<Shell, 'options' | 'words'>,
  line: LocalText | undefined,
): HTMLElement {
  const title = words.text(options.title);
  const name = options.logo
    ? element('img', 'logo', [], { src: options.logo, alt: title, draggable: 'false' })
    : title;
  return element('div', 'masthead', [
    element('h1', 'name', [name]),
    line && element('p', 'tagline', [words.text(line)]),
  ]);
}
