import { cp, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PREVIEW, picture } from '../catalogue/artwork';
import { builtPage, type Game } from '../catalogue/catalogue';
import { MANIFEST_TAGS, writeManifest } from '../install/manifest';
import { writeWorker } from '../install/offline';
import { headTags, withTags } from './head';

/** Writes `<id>/` and `offline/<id>.html` from a game's built page. */
export async function writeGame(game: Game, site: string, address?: URL): Promise<void> {
  const folder = join(site, game.id);
  await cp(builtPage(game), folder, { recursive: true });
  await mkdir(join(site, 'offline'), { recursive: true });
  await rename(join(folder, 'offline.html'), join(site, 'offline', `${game.id}.html`));

  const page = join(folder, 'index.html');
  const url = address && new URL(`${game.id}/`, address);
  const tags = [
    '<meta name="playhead-gallery" content="../">',
    ...MANIFEST_TAGS,
    ...headTags({ title: game.title, description: game.tagline, url }),
  ];
  await writeFile(page, withTags(await readFile(page, 'utf8'), tags));
  await writeManifest(game, folder);
  // Quit leads to the gallery, so that must work offline too.
  await writeWorker(folder, ['../']);

  // After the worker, because players have no use for a copy of this.
  const preview = await picture(game, PREVIEW.width, PREVIEW.height);
  await preview.jpeg().toFile(join(folder, 'preview.jpg'));
}
