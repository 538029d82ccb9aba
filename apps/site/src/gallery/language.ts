import { chooseLanguage } from '@playhead/input';

/** The address outranks the browser, as it does in a game. */
export const language = chooseLanguage(['en', 'es'], {
  search: location.search,
  browser: navigator.languages,
});

const ATTRIBUTES = ['aria-label', 'title'];

/** The page is written in English, and holds its Spanish in `data-es` attributes. */
export function translatePage(): void {
  // A language that the address asks for goes on to the games and the other page.
  if (new URLSearchParams(location.search).has('lang')) {
    for (const link of document.querySelectorAll<HTMLAnchorElement>('a.play, a.door')) {
      link.search = `lang=${language}`;
    }
  }
  if (language !== 'es') return;
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll<HTMLElement>('[data-es]')) {
    part.textContent = part.dataset.es ?? '';
  }
  for (const name of ATTRIBUTES) {
    for (const part of document.querySelectorAll(`[data-es-${name}]`)) {
      part.setAttribute(name, part.getAttribute(`data-es-${name}`) ?? '');
    }
  }
}
