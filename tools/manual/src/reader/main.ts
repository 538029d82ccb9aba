import { offerExamples } from './examples';
import { find } from './find';
import { offerSearch } from './search-dialog';

offerExamples();
offerSearch();

for (const button of document.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', async () => {
    const code = find('code', button.parentElement ?? document);
    try {
      await navigator.clipboard.writeText(`${code.textContent}\n`);
      button.textContent = 'Copied';
    } catch {
      // A page without HTTPS has no clipboard.
      getSelection()?.selectAllChildren(code);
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
