import { LINK_PREFIX } from '../playground/link-prefix';
import type { Playground } from '../playground/playground';
import { find } from './find';

const playgrounds = new Map<HTMLElement, Playground>();

function stop(example: HTMLElement): void {
  const button = find('[data-start]', example);
  button.textContent = button.dataset.start ?? '';
  find('.screen', example).replaceChildren();
}

function show(example: HTMLElement, frame: HTMLIFrameElement): void {
  const isLive = example.dataset.kind === 'live';
  // A browser keeps only a few WebGL contexts.
  if (isLive) document.querySelectorAll<HTMLElement>('[data-kind="live"]').forEach(stop);
  const screen = find('.screen', example);
  frame.title = screen.dataset.title ?? '';
  screen.replaceChildren(frame);
  screen.scrollIntoView({ block: 'nearest' });
  find('[data-start]', example).textContent = isLive ? 'Stop' : 'Clear';
  if (isLive) frame.addEventListener('load', () => frame.focus());
}

function start(example: HTMLElement): void {
  const frame = document.createElement('iframe');
  frame.allow = 'fullscreen; gamepad';
  frame.src = `example.html?play&id=${example.dataset.example}`;
  show(example, frame);
}

/** Turns an example's listing into an editor: of its own files, or of those in a link. */
async function edit(example: HTMLElement, link?: string): Promise<void> {
  example.querySelector(':scope > .fault')?.remove();
  let message = 'The editor could not be fetched. Check the connection, and reload the page.';
  try {
    const { Playground, fetchProject, unpackProject } = await import('../playground/playground');
    if (link) message = '';
    const project = link
      ? unpackProject(link)
      : await fetchProject(document.body.dataset.page ?? '', example.dataset.file ?? '');
    if (!link && playgrounds.has(example)) return;
    const playground = new Playground(example, project, (frame) => show(example, frame));
    playgrounds.set(example, playground);
    if (!link) return;
    stop(example);
    playground.say('This code came from a link. Press Run to try it.');
  } catch (error) {
    const textContent = message || (error as Error).message;
    const fault = { className: 'fault', role: 'alert', textContent };
    example.prepend(Object.assign(document.createElement('p'), fault));
  }
}

/** Makes each example's buttons work. Neither the framework nor the editor is fetched before that. */
export function offerExamples(): void {
  for (const example of document.querySelectorAll<HTMLElement>('[data-example]')) {
    find('[data-start]', example).addEventListener('click', () => {
      if (example.querySelector('iframe')) stop(example);
      else if (playgrounds.has(example)) playgrounds.get(example)?.run();
      else start(example);
    });
    find('[data-edit]', example).addEventListener('click', () => edit(example));
  }
  if (document.body.dataset.page !== 'playground') return;
  const open = (): Promise<void> =>
    edit(find('[data-example]'), location.hash.startsWith(LINK_PREFIX) ? location.hash : undefined);
  addEventListener('hashchange', open);
  open();
}
