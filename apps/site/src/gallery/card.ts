import { escape as escaped } from 'html-escaper';
import type { Game, Section } from '../catalogue/catalogue';

/** The built files that a card shows and links to. */
export interface CardFiles {
  readonly icon: string;
  /** The picture's URL at each width, narrowest first. */
  readonly pictures: readonly { url: string; width: number }[];
  readonly downloadBytes: number;
}

/** The attribute from which `language.ts` takes an element's Spanish. */
function inSpanish(text: string | undefined): string {
  return text === undefined ? '' : ` data-es="${escaped(text)}"`;
}

function facts({ genre, players, es }: Game): string {
  const [en, spanish] =
    players === 1 ? ['1 player', '1 jugador'] : [`1–${players} players`, `1–${players} jugadores`];
  const kind = genre ? `<span${inSpanish(es?.genre)}>${escaped(genre)}</span> ` : '';
  return `<p class="facts">${kind}<span${inSpanish(spanish)}>${en}</span></p>`;
}

/** A line for each device. The styles show the one that is in use. */
function controls(game: Game): string {
  const lines = (['controls', 'touch', 'gamepad'] as const).map((key) => {
    const spanish = inSpanish(game.es?.[key] ?? game.es?.controls);
    const device = key === 'controls' ? 'keyboard' : key;
    return `<span data-for="${device}"${spanish}>${escaped(game[key] ?? game.controls)}</span>`;
  });
  return `<p class="controls">${lines.join('')}</p>`;
}

/** The game that the gallery leads with. Its film is fetched only once `film.ts` plays it. */
export function feature(game: Game, { video, poster }: { video: string; poster: string }): string {
  const title = escaped(game.title);
  return `
    <div class="feature" style="--accent: ${game.color}">
      <video src="${escaped(video)}" poster="${poster}" width="960" height="540" preload="none" muted loop playsinline disablepictureinpicture aria-hidden="true"></video>
      <div class="caption">
        <p><b>${title}</b> <span${inSpanish(game.es?.tagline)}>${escaped(game.tagline)}</span></p>
        <a class="play" href="${escaped(game.id)}/" aria-label="Play now: ${title}" data-es-aria-label="Jugar ya: ${title}" data-es="Jugar ya">Play now</a>
      </div>
      <button type="button" aria-label="Pause the film" data-es-aria-label="Pausar el vídeo" aria-pressed="true" hidden></button>
    </div>`;
}

/** One game in the gallery. It works without scripts, which add the best score and the Spanish. */
export function card(game: Game, { icon, pictures, downloadBytes }: CardFiles): string {
  const id = escaped(game.id);
  const title = escaped(game.title);
  const size = `${Math.round(downloadBytes / 1000)} kB`;
  const srcset = pictures.map(({ url, width }) => `${url} ${width}w`).join(', ');
  return `
    <li class="card" data-game="${id}" style="--accent: ${game.color}">
      <img class="picture" src="${pictures[0].url}" srcset="${srcset}" sizes="(min-width: 700px) 600px, 100vw" width="1200" height="675" alt="">
      <p class="best" hidden></p>
      <div class="words">
        <h2><img src="${icon}" width="36" height="36" alt="">${title}</h2>
        ${facts(game)}
        <p class="tagline"${inSpanish(game.es?.tagline)}>${escaped(game.tagline)}</p>
        ${controls(game)}
        <p class="actions">
          <a class="play" href="${id}/" aria-label="Play ${title}" data-es-aria-label="Jugar a ${title}" data-es="Jugar">Play</a>
          <a class="download" href="offline/${id}.html" download aria-label="Download ${size}: ${title}" title="One file that plays with no network" data-es-aria-label="Descargar ${size}: ${title}" data-es-title="Un solo archivo que funciona sin conexión"><span data-es="Descargar">Download</span> <small>${size}</small></a>
        </p>
      </div>
    </li>`;
}

/** A link to a section, for the programmers' page. */
export function sectionLink({ path, title, es }: Section): string {
  return `<a href="../${path}/"${inSpanish(es?.title)}>${escaped(title)}</a>`;
}

/** A link to the notices of what a game bundles, for the gallery's footer. */
export function licenceLink({ id, title }: Game): string {
  return `<a href="${escaped(id)}/licences.txt">${escaped(title)}</a>`;
}
