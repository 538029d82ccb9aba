import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import type { Game } from './catalogue';

/** The colour behind the gallery, and behind a game while it starts. */
export const BACKGROUND = '#0b0d17';

/** The size that link previews ask for. */
export const PREVIEW = { width: 1200, height: 630 };

/** A game's SVG icon. */
export function iconFile(game: Game): string {
  return join(game.folder, 'assets/icon.svg');
}

/** Where the picture script keeps a game's picture. */
function pictureFile(game: Game): string {
  return join(game.folder, '../site/pictures', `${game.id}.webp`);
}

/** Where the picture script keeps a game's film, and its first frame. Not every game has one. */
export function filmFiles(game: Game): { video: string; poster: string } {
  const stem = join(game.folder, '../site/films', game.id);
  return { video: `${stem}.mp4`, poster: `${stem}.webp` };
}

/** A game's icon as an opaque square PNG. */
export function iconPng(game: Game, size: number): Promise<Buffer> {
  return sharp(iconFile(game))
    .resize(size, size)
    .flatten({ background: BACKGROUND })
    .png({ palette: true, effort: 1 })
    .toBuffer();
}

/** A game's picture, cropped to a size. Until one has been taken, its icon stands in. */
export async function picture(game: Game, width: number, height: number): Promise<Sharp> {
  if (existsSync(pictureFile(game))) return sharp(pictureFile(game)).resize(width, height);
  const icon = await iconPng(game, Math.round(Math.min(width, height) * 0.6));
  return blank(width, height).composite([{ input: icon }]);
}

/** The gallery's link preview: a strip of each game, side by side. */
export async function galleryPreview(games: readonly Game[]): Promise<Buffer> {
  const width = Math.floor(PREVIEW.width / games.length);
  const strips = games.map(async (game, index) => ({
    input: await (await picture(game, width, PREVIEW.height)).jpeg({ quality: 95 }).toBuffer(),
    left: index * width,
    top: 0,
  }));
  const strung = blank(PREVIEW.width, PREVIEW.height).composite(await Promise.all(strips));
  return strung.jpeg().toBuffer();
}

function blank(width: number, height: number): Sharp {
  return sharp({ create: { width, height, channels: 3, background: BACKGROUND } });
}
