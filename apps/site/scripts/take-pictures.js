// Takes the gallery's pictures and films from the real games:
// `pnpm --filter @playhead/site pictures [id...]`.
// They are committed, so that building the site needs neither a browser nor ffmpeg.

import { statSync } from 'node:fs';
import sharp from 'sharp';
import { advance } from '../../../tools/e2e/harness/play.js';
import { repository } from '../../../tools/e2e/harness/serve.js';
import { aboutOf, canvasOf, chosenGames, withGame } from './bot-run.js';
import { canFilm, takeFilm } from './take-film.js';

/** The moment to take, unless a game's about.json has a "picture" that says otherwise. */
const USUAL_MOMENT = { seed: 1, ticks: 600 };

function report(file) {
  console.log(`${file}: ${Math.round(statSync(file).size / 1000)} kB`);
}

async function takePicture(start, moment, file) {
  const { ticks, ...flags } = { ...USUAL_MOMENT, ...moment };
  const page = await start(flags);
  await advance(page, ticks, 'bot');
  await sharp(await canvasOf(page))
    .resize(1280, 720)
    .webp({ quality: 80, smartSubsample: true, effort: 6 })
    .toFile(file);
  await page.close();
  report(file);
}

for (const id of chosenGames()) {
  const { picture, film } = aboutOf(id);
  await withGame(id, async (start) => {
    await takePicture(start, picture, `${repository}apps/site/pictures/${id}.webp`);
    if (!film) return;
    if (canFilm()) report(await takeFilm(start, film, `${repository}apps/site/films/${id}`));
    else console.warn(`The film of ${id} was left as it is. To take it again, install ffmpeg.`);
  });
}
