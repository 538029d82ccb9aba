import { cp, readFile, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin, Rollup } from 'vite';
import { galleryPreview, iconFile, picture } from '../catalogue/artwork';
import { builtPage, type Game, readCatalogue } from '../catalogue/catalogue';
import { card, licenceLink, sectionLink } from '../gallery/card';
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
  let cards: string[] = [];
  return {
    name: 'playhead:site',
    apply: 'build',

    async renderStart(): Promise<void> {
      cards = await Promise.all(games.map((game) => cardWithFiles(game, this)));
    },

    transformIndexHtml: (html) =>
      withTags(html, headTags({ ...GALLERY, url: address }))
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
      await writeFile(join(folder, 'preview.jpg'), await galleryPreview(games));
      await Promise.all(games.map((game) => writeGame(game, folder, address)));
      for (const section of sections) {
        await cp(builtPage(section), join(folder, section.path), { recursive: true });
      }
    },
  };
}

async function cardWithFiles(game: Game, bundler: Rollup.PluginContext): Promise<string> {
  const emit = (name: string, source: Uint8Array): string =>
    bundler.getFileName(bundler.emitFile({ type: 'asset', name, source }));
  const pictures = PICTURE_WIDTHS.map(async (width) => {
    const sized = await picture(game, width, (width * 9) / 16);
    const webp = await sized.webp({ quality: 84, smartSubsample: true, effort: 2 }).toBuffer();
    return { width, url: emit(`${game.id}-${width}.webp`, webp) };
  });
  return card(game, {
    pictures: await Promise.all(pictures),
    icon: emit(`${game.id}.svg`, await readFile(iconFile(game))),
    downloadBytes: (await stat(join(builtPage(game), 'offline.html'))).size,
  });
}
