import { EditorView } from '@codemirror/view';
import { find } from '../reader/find';
import { compile } from './compile';
import { fileState, selectLine } from './editor';
import type { Fault } from './fault';
import { packProject, unpackProject } from './link';
import { type Project, projectOf, sourcesFileOf } from './project';
import { createSandbox } from './sandbox';

const MARKUP = `<div class="tools"><div class="files" role="group" aria-label="Files"></div>
<button type="button" data-do="reset" title="Undo brings your changes back">Reset</button>
<button type="button" data-do="share">Share</button>
<button type="button" data-do="run" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter">Run</button>
</div><div class="fault" role="alert"></div><div class="note" role="status"></div>`;

function button(textContent: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { type: 'button', textContent, onclick });
}

/** An example's listing, turned into an editor. */
export class Playground {
  private readonly root = document.createElement('div');
  private readonly view = new EditorView();
  private readonly states: Map<string, EditorView['state']>;
  private current: string;
  private runs = 0;

  constructor(
    example: HTMLElement,
    private readonly original: Project,
    private readonly show: (frame: HTMLIFrameElement) => void,
  ) {
    const { root, view } = this;
    const files = Object.entries(original.files);
    this.states = new Map(
      files.map(([path, text]) => [path, fileState(path, text, () => this.run())]),
    );
    root.className = 'code editor';
    root.innerHTML = MARKUP;
    root.append(view.dom);
    for (const [path] of files) {
      const tab = button(path.replace(/^src\//, ''), () => this.open(path));
      tab.dataset.path = path;
      find('.files', root).append(tab);
    }
    for (const job of ['reset', 'share', 'run'] as const) {
      find(`[data-do="${job}"]`, root).addEventListener('click', () => this[job]());
    }
    find('.code', example).replaceWith(root);
    this.current = original.entry;
    view.setState(this.states.get(original.entry) ?? view.state);
    this.open(original.entry);
    view.focus();
  }

  /** Runs the code as it now is. If it doesn't compile, what was running stays. */
  async run(): Promise<void> {
    this.say('');
    find('.fault', this.root).replaceChildren();
    const compiled = compile(this.project());
    if ('message' in compiled) return this.report(compiled);
    const run = ++this.runs;
    try {
      const frame = await createSandbox(compiled, (fault) => this.report(fault));
      if (run === this.runs) this.show(frame);
    } catch (error) {
      this.report({ message: (error as Error).message });
    }
  }

  say(...parts: (string | Node)[]): void {
    find('.note', this.root).replaceChildren(...parts);
  }

  private project(): Project {
    this.states.set(this.current, this.view.state);
    const files = [...this.states].map(([path, { doc }]) => [path, doc.toString()]);
    return { entry: this.original.entry, files: Object.fromEntries(files) };
  }

  private open(path: string): void {
    this.states.set(this.current, this.view.state);
    this.current = path;
    this.view.setState(this.states.get(path) ?? this.view.state);
    for (const tab of this.root.querySelectorAll<HTMLElement>('[data-path]')) {
      tab.setAttribute('aria-pressed', String(tab.dataset.path === path));
    }
  }

  /** Shows a run's first fault, since later ones mostly follow from it. */
  private report({ message, file, line }: Fault): void {
    const box = find('.fault', this.root);
    if (box.hasChildNodes()) return;
    box.append(message);
    if (!file || !line || !this.states.has(file)) return;
    box.prepend(
      button(`${file.replace(/^src\//, '')}, line ${line}`, () => {
        this.open(file);
        selectLine(this.view, line);
      }),
    );
  }

  private reset(): void {
    const { current, view } = this;
    for (const [path, insert] of Object.entries(this.original.files)) {
      this.open(path);
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    }
    this.open(current);
    this.run();
  }

  private async share(): Promise<void> {
    const field = Object.assign(document.createElement('input'), { readOnly: true });
    field.setAttribute('aria-label', 'The link to this code');
    try {
      field.value = new URL(`playground.html${packProject(this.project())}`, location.href).href;
      await navigator.clipboard.writeText(field.value);
      this.say('Link copied.', field);
    } catch (error) {
      // A page without HTTPS has no clipboard.
      if (field.value) this.say('Copy this link:', field);
      else this.say((error as Error).message);
      field.select();
    }
  }
}

/** The files of one of a page's examples. */
export async function fetchProject(page: string, entry: string): Promise<Project> {
  return projectOf(entry, await (await fetch(sourcesFileOf(page))).json());
}

export { unpackProject };
