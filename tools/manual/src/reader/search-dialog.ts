import { PASSAGES_FILE, type Passage } from '../site/passage';
import { find } from './find';
import type { Search } from './search';

async function loadSearch(): Promise<Search> {
  const [{ createSearch }, response] = await Promise.all([
    import('./search'),
    fetch(PASSAGES_FILE),
  ]);
  return createSearch(await response.json());
}

function resultItem({ id, page, heading, text }: Passage): HTMLElement {
  const part = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const link = Object.assign(document.createElement('a'), { href: id });
  link.append(part('strong', heading), part('small', page), part('span', text));
  const item = document.createElement('li');
  item.append(link);
  return item;
}

/** Opens search from its button, `/` or Ctrl+K. The index is fetched at the first use. */
export function offerSearch(): void {
  const dialog = find<HTMLDialogElement>('#search');
  const input = find<HTMLInputElement>('input', dialog);
  const status = find('[role="status"]', dialog);
  const list = find('ul', dialog);
  let loading: Promise<Search> | undefined;

  async function update(): Promise<void> {
    try {
      loading ??= loadSearch();
      const results = (await loading)(input.value);
      list.replaceChildren(...results.map(resultItem));
      const count = `${results.length || 'No'} ${results.length === 1 ? 'result' : 'results'}`;
      status.textContent = input.value.trim()
        ? count
        : 'Ask a question, or type a name from the API.';
    } catch {
      loading = undefined;
      status.textContent = 'The search index could not be fetched. Check the connection.';
    }
  }

  function open(): void {
    dialog.showModal();
    input.select();
    update();
  }

  find('#open-search').addEventListener('click', open);
  document.addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/';
    const isTyping = event.target instanceof Element && event.target.closest('.editor');
    if (!isShortcut || isTyping || dialog.open) return;
    event.preventDefault();
    open();
  });
  input.addEventListener('input', update);
  find('form', dialog).addEventListener('submit', async (event) => {
    event.preventDefault();
    await update();
    list.querySelector('a')?.click();
  });
  dialog.addEventListener('click', ({ target }) => {
    const isWayOut = target instanceof Element && target.closest('a, button');
    if (isWayOut || target === dialog) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    // In a search field, the first Escape would only clear the text.
    if (event.key === 'Escape') dialog.close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll('a')];
    const here = stops.findIndex((stop) => stop.matches(':focus'));
    stops.at((here + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length)?.focus();
  });
}
