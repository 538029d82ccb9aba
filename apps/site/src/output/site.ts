import { existsSync } from 'node:fs';
import { cp, readFile, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin, Rollup } from 'vite';
import { filmFiles, galleryPreview, iconFile, picture } from '../catalogue/artwork';
import { builtPage, type Game, readCatalogue } from '../catalogue/catalogue';
import { card, feature, licenceLink, sectionLink } from '../gallery/card';
import { writeWorker } from '../install/offline';
import { writeGame } from './game-folder';
import { headTags, siteAddress, withTags } from './head';

const PICTURE_WIDTHS = [640, 1200];

const GALLERY = {
  title: 'Playhead arcade',
  description: 'Free games for your browser. They play on a phone, with a gamepad, and offline.',
};

/** Fills the gallery with the repository's games, and gathers their built pages round it. */
export function site({ repository, url }: { repository: string; url?: string }): Plugin {
  const { games, sections } = readCatalogue(repository);
  const address = siteAddress(url);
  const featured = games.find((game) => existsSync(filmFiles(game).video));
  let cards: string[] = [];
  let lead = '';
  return {
    name: 'playhead:site',
    apply: 'build',

    async renderStart(): Promise<void> {
      cards = await Promise.all(games.map((game) => cardWithFiles(game, this)));
      lead = featured ? await featureWithFiles(featured, this) : '';
    },

    transformIndexHtml: (html, { path }) =>
      (path === '/index.html' ? withTags(html, headTags({ ...GALLERY, url: address })) : html)
        .replace('<!-- feature -->', () => lead)
        .replace('<!-- games -->', () => cards.join(''))
        .replace('<!-- sections -->', () => sections.map(sectionLink).join(' '))
        .replace('<!-- licences -->', () => games.map(licenceLink).join(', ')),

    async writeBundle(): Promise<void> {
      const { root, build } = this.environment.config;
      const folder = resolve(root, build.outDir);
      // First, while the folder holds nothing but the gallery.
      await writeWorker(
        folder,
        games.map(({ id }) => `${id}/`),
      );
      // After the worker, so that a visit to a game doesn't download the film.
      if (featured) await cp(filmFiles(featured).video, join(folder, filmPath(featured)));
      await writeFile(join(folder, 'preview.jpg'), await galleryPreview(games));
      await Promise.all(games.map((game) => writeGame(game, folder, address)));
      for (const section of sections) {
        await cp(builtPage(section), join(folder, section.path), { recursive: true });
      }
    },
  };
}

function filmPath({ id }: Game): string {
  return `films/${id}.mp4`;
}

function emit(bundler: Rollup.PluginContext, name: string, source: Uint8Array): string {
  return bundler.getFileName(bundler.emitFile({ type: 'asset', name, source }));
}

async function featureWithFiles(game: Game, bundler: Rollup.PluginContext): Promise<string> {
  const poster = emit(bundler, `${game.id}-poster.webp`, await readFile(filmFiles(game).poster));
  return feature(game, { video: filmPath(game), poster });
}

async function cardWithFiles(game: Game, bundler: Rollup.PluginContext): Promise<string> {
  const pictures = PICTURE_WIDTHS.map(async (width) => {
    const sized = await picture(game, width, (width * 9) / 16);
    const webp = await sized.webp({ quality: 84, smartSubsample: true, effort: 2 }).toBuffer();
    return { width, url: emit(bundler, `${game.id}-${width}.webp`, webp) };
  });
  return card(game, {
    pictures: await Promise.all(pictures),
    icon: emit(bundler, `${game.id}.svg`, await readFile(iconFile(game))),
    downloadBytes: (await stat(join(builtPage(game), 'offline.html'))).size,
  });
}
