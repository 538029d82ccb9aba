import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';

/** The colours of the listings. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: 'hljs-keyword' },
  { tag: [tags.string, tags.regexp], class: 'hljs-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'hljs-number' },
  { tag: tags.function(tags.variableName), class: 'hljs-title' },
  { tag: tags.function(tags.propertyName), class: 'hljs-title' },
  { tag: tags.typeName, class: 'hljs-built_in' },
  { tag: tags.comment, class: 'hljs-comment' },
]);

const theme = EditorView.theme(
  {
    '&': { maxHeight: 'min(46rem, 78vh)' },
    '.cm-scroller': { font: '0.8rem / 1.6 var(--mono)', scrollbarWidth: 'thin' },
    '.cm-gutters': { background: 'var(--panel)', color: '#929abd', border: '0' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#8f9bff14' },
    '&.cm-focused .cm-scroller .cm-selectionLayer .cm-selectionBackground': {
      background: '#3d4785',
    },
  },
  { dark: true },
);

/** One file's text, cursor and undo history. Ctrl+Enter calls `run`. */
export function fileState(path: string, doc: string, run: () => void): EditorState {
  function runKey(): boolean {
    run();
    return true;
  }
  return EditorState.create({
    doc,
    extensions: [
      basicSetup,
      Prec.high(keymap.of([{ key: 'Mod-Enter', run: runKey }, indentWithTab])),
      javascript({ typescript: true }),
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `The code of ${path}`, tabindex: '0' }),
    ],
  });
}

/** Selects a line, and brings it into view. */
export function selectLine(view: EditorView, number: number): void {
  const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}
