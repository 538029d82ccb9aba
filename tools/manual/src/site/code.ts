import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import { escape as escapeHtml } from 'html-escaper';
import { bodyOf, type Example } from '../examples/example';

hljs.registerLanguage('bash', bash);
hljs.registerLanguage('json', json);
hljs.registerLanguage('typescript', typescript);
hljs.registerAliases(['js', 'signature'], { languageName: 'typescript' });

/** Gives the address of a name's entry in the API reference, if it has one. */
export type FindName = (name: string) => string | undefined;

function highlight(code: string, language: string, find: FindName): string {
  if (!hljs.getLanguage(language)) return escapeHtml(code);
  const { value } = hljs.highlight(code, { language });
  return value.replace(/(?<=<span class="hljs-title class_[^"]*">)\w+(?=<)/g, (name) => {
    const href = language === 'signature' && find(name);
    return href ? `<a href="${href}">${name}</a>` : name;
  });
}

const IMPORTS = /^(?:import [^;]*;.*\n)+\n/;
const MOST_IMPORT_LINES = 9;

function listing(code: string, language: string, find: FindName): string {
  return `<pre tabindex="0"><code>${highlight(code, language, find)}</code></pre>`;
}

/** A block of code, under the name of its file. A long run of imports is folded away. */
export function codeBlock(
  code: string,
  language: string,
  find: FindName,
  { file = '', isEditable = false } = {},
): string {
  const edit = isEditable ? '<button type="button" data-edit>Edit</button>' : '';
  const tools = `<div class="tools"><p class="file">${escapeHtml(file)}</p>${edit}<button type="button" data-copy>Copy</button></div>`;
  const imports = IMPORTS.exec(code)?.[0] ?? '';
  const lines = imports.trim().split('\n').length;
  const body =
    lines > MOST_IMPORT_LINES
      ? `<details><summary>${lines} lines of imports</summary>${listing(imports.trim(), language, find)}</details>${listing(code.slice(imports.length), language, find)}`
      : listing(code, language, find);
  return `<div class="code">${language === 'signature' ? '' : tools}${body}</div>`;
}

/** An example's code and, if it runs on the site, the place where it does. */
export function exampleBlock(example: Example, find: FindName): string {
  const { id, kind, file, isNamed, token } = example;
  const caption = isNamed ? token.text.slice(3, token.text.indexOf('\n')) : '';
  const isEditable = kind === 'live' || kind === 'run';
  const code = codeBlock(bodyOf(example), 'ts', find, { file: caption, isEditable });
  if (!isEditable) return code;
  const [verb, note] = kind === 'live' ? ['Play', 'The running game'] : ['Run', 'Its output'];
  const label = escapeHtml(`${note}, from ${isNamed ? file : 'the example'}`);
  return `<div class="example" data-example="${id}" data-kind="${kind}" data-file="${file}">${code}
<div class="result"><div class="screen" data-title="${label}"></div>
<button type="button" data-start="${verb}">${verb}</button></div></div>`;
}
