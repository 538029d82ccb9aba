import { find } from './find';

function stop(example: HTMLElement): void {
  const button = find('[data-start]', example);
  button.textContent = button.dataset.start ?? '';
  find('.screen', example).replaceChildren();
}

function start(example: HTMLElement): void {
  const screen = find('.screen', example);
  const frame = document.createElement('iframe');
  frame.title = screen.dataset.title ?? '';
  frame.allow = 'fullscreen; gamepad';
  frame.src = `example.html?play&id=${example.dataset.example}`;
  screen.replaceChildren(frame);
  find('[data-start]', example).textContent = example.dataset.kind === 'live' ? 'Stop' : 'Clear';
  if (example.dataset.kind === 'live') frame.addEventListener('load', () => frame.focus());
}

/** Makes each example's button start and stop it. Nothing of the framework is fetched before that. */
export function offerExamples(): void {
  for (const example of document.querySelectorAll<HTMLElement>('[data-example]')) {
    find('[data-start]', example).addEventListener('click', () => {
      if (example.querySelector('iframe')) stop(example);
      else start(example);
    });
  }
}
