import '@fontsource/outfit/latin-400.css';
import '@fontsource/outfit/latin-700.css';
import { fillText, textIn } from '@playhead/input';
import { readBestScore } from '@playhead/shell';
import { followDevice } from './device';
import { playFilm } from './film';
import { language, translatePage } from './language';

const BEST = { en: 'Your best: {best}', es: 'Tu récord: {best}' };

function showBestScores(): void {
  for (const card of document.querySelectorAll<HTMLElement>('[data-game]')) {
    const badge = card.querySelector<HTMLElement>('.best');
    const best = readBestScore(card.dataset.game ?? '');
    if (!badge) continue;
    badge.hidden = best === undefined;
    badge.textContent = best === undefined ? '' : textIn(fillText(BEST, { best }), language);
  }
}

translatePage();
followDevice();
playFilm();
// `pageshow` also fires when Back returns to a kept page, and `storage` when another tab scores.
addEventListener('pageshow', showBestScores);
addEventListener('storage', showBestScores);
