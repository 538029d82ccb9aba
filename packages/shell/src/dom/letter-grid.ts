import { element } from './element';
import { pressable, withId } from './widgets';

const LETTERS = 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789-_.';

export const letterGridStyles = `
.playhead-letters { display: grid; grid-template-columns: repeat(10, minmax(0, 1fr)); gap: .2em; }
.playhead-letters .playhead-small-button { min-height: 2em; padding: 0; font-size: 1em; border-radius: min(var(--radius), .4em); background: var(--wash); }
.playhead-letters :is([data-id=space], [data-id=erase]) { grid-column: span 5; }
`;

/** A gamepad can't type in a field, so it gets the letters as buttons. The page needs `letterGridStyles`. */
export function letterGrid(field: HTMLInputElement, space: string, erase: string): HTMLElement {
  const key = (id: string, label: string, edit: (text: string[]) => string[]): HTMLElement =>
    withId(
      id,
      pressable('small-button', [label], () => {
        field.value = edit([...field.value])
          .slice(0, field.maxLength)
          .join('');
        field.dispatchEvent(new Event('input'));
      }),
    );
  return element('div', 'letters', [
    ...[...LETTERS].map((letter) => key(`letter-${letter}`, letter, (text) => [...text, letter])),
    key('space', space, (text) => [...text, ' ']),
    key('erase', erase, (text) => text.slice(0, -1)),
  ]);
}
