import '@fontsource/outfit/latin-700.css';
import { offerExamples } from './examples';
import { find } from './find';
import { offerSearch } from './search-dialog';

offerExamples();
offerSearch();

for (const button of document.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', async () => {
    const block = button.closest('.code') ?? document.body;
    const parts = [...block.querySelectorAll('code')].map((code) => code.textContent);
    try {
      await navigator.clipboard.writeText(`${parts.join('\n\n')}\n`);
      button.textContent = 'Copied';
    } catch {
      // A page without HTTPS has no clipboard.
      block.querySelector('details')?.setAttribute('open', '');
      getSelection()?.selectAllChildren(block);
      button.textContent = 'Selected';
    }
  });
  button.addEventListener('blur', () => {
    button.textContent = 'Copy';
  });
}

const contents = find('#contents');
contents.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) contents.togglePopover(false);
});
const current = contents.querySelector<HTMLElement>('[aria-current]');
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;
