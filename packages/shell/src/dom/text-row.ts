import { element } from './element';
import { withId } from './widgets';

export const textRowStyles = `
.playhead-text-field {
  width: 52%; min-height: 2em; padding: 0 .6em; border: 0; border-radius: min(var(--radius), .45em);
  background: var(--shade); box-shadow: inset 0 0 0 .07em var(--line); color: var(--text); font-size: max(1em, 16px);
  pointer-events: auto; -webkit-user-select: text; user-select: text;
}
`;

/** A row with a line of text to type in, and its field. The page needs `textRowStyles`. */
export function textRow(
  id: string,
  label: string,
  value: string,
  maxlength: number,
): [HTMLElement, HTMLInputElement] {
  const attributes = {
    type: 'text',
    maxlength: String(maxlength),
    autocomplete: 'off',
    spellcheck: 'false',
  };
  const field = withId(id, element('input', 'text-field', [], attributes));
  field.value = value;
  return [element('label', 'row', [label, field]), field];
}
