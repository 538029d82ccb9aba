import type { DrawableMap, MapPicture } from '@playhead/core';
import { loadPicture, nameOfUrl } from '../texture/image';
import type { TextureSource } from '../texture/texture-source';

/** The URL of each of a map's images, by its path: as a record, or from a function. */
export type ImageUrls = Readonly<Record<string, string>> | ((path: string) => string | undefined);

/** A map with its images, ready for `addTiledMap`. */
export interface MapArt<M extends DrawableMap = DrawableMap> {
  readonly map: M;
  readonly images: ReadonlyMap<string, HTMLImageElement>;
}

function urlOf(path: string, urls: ImageUrls): string {
  const url = typeof urls === 'function' ? urls(path) : (urls[path] ?? urls[`./${path}`]);
  if (url !== undefined) return url;
  const known = typeof urls === 'function' ? '' : `: ${Object.keys(urls).join(', ') || 'none'}`;
  throw new Error(`${path} is missing from the images given${known}`);
}

export function pictureOf({ map, images }: MapArt, except?: readonly string[]): MapPicture {
  return map.picture({ except, sizeOf: (path) => images.get(path) ?? { width: 0, height: 0 } });
}

/**
 * A Tiled map or an LDtk project among a scene's textures. Given a function, it reads the map
 * while the game loads, so that a fault is shown. By default an image's path is its URL.
 */
export function tiledMap<M extends DrawableMap>(
  source: M | (() => M | Promise<M>),
  urls: ImageUrls = (path) => path,
): TextureSource<MapArt<M>> {
  return {
    async load(): Promise<MapArt<M>> {
      const map = typeof source === 'function' ? await source() : source;
      const loading = map.images.map(
        async (path) => [path, await loadPicture(urlOf(path, urls), nameOfUrl(path))] as const,
      );
      const images = await Promise.all(loading).catch((cause: Error) => {
        throw new Error(`${map.path}: ${cause.message}`, { cause });
      });
      const art = { map, images: new Map(images) };
      // A map that can't be drawn is refused now, rather than in the middle of a game.
      pictureOf(art);
      return art;
    },
  };
}
