import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKGROUND, iconPng } from '../catalogue/artwork';
import type { Game } from '../catalogue/catalogue';

const ICON_SIZES = [192, 512];

/** The tags that point a browser to what {@link writeManifest} writes. */
export const MANIFEST_TAGS = [
  '<link rel="manifest" href="manifest.webmanifest">',
  `<link rel="apple-touch-icon" href="icon-${ICON_SIZES[0]}.png">`,
];

/** Writes what a browser needs to put a game on the home screen. */
export async function writeManifest(game: Game, folder: string): Promise<void> {
  const icons = ICON_SIZES.map(async (size) => {
    const src = `icon-${size}.png`;
    await writeFile(join(folder, src), await iconPng(game, size));
    return { src, sizes: `${size}x${size}`, type: 'image/png' };
  });
  const manifest = {
    name: game.title,
    description: game.tagline,
    start_url: './',
    scope: './',
    display: 'fullscreen',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    categories: ['games'],
    icons: await Promise.all(icons),
  };
  await writeFile(join(folder, 'manifest.webmanifest'), JSON.stringify(manifest, null, 2));
}
