/** Plays the film that the gallery leads with, and works its button. */
export function playFilm(): void {
  const film = document.querySelector('video');
  const button = document.querySelector<HTMLElement>('.feature button');
  if (!film || !button) return;
  // Offline, or where the browser wants a press first, the poster stays.
  const play = (): unknown => film.play().catch(() => undefined);
  for (const change of ['play', 'pause']) {
    film.addEventListener(change, () => (button.ariaPressed = String(film.paused)));
  }
  film.addEventListener('error', () => (button.hidden = true));
  button.addEventListener('click', () => (film.paused ? play() : film.pause()));
  button.hidden = false;

  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (!connection?.saveData && !matchMedia('(prefers-reduced-motion: reduce)').matches) play();
}
