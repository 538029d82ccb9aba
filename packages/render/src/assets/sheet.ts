import type { Vector } from '@playhead/core';
import { loadJson, Spritesheet, type Texture } from 'pixi.js';
import { boxOf } from '../batch/box';
import { loadPicture, nameOfUrl } from '../texture/image';
import type { Baker } from '../texture/texture-source';
import { readSheetData, type SheetData, type SheetFrame } from './sheet-data';

/** A sprite sheet's files. */
export interface SheetOptions<Data = object | string> {
  /** The JSON, imported, or its URL. */
  readonly data: Data;
  /** The image's URL. By default, the file that the JSON names, beside the JSON's URL. */
  readonly image?: string;
  /** The point that every frame is placed by, from 0 to 1. By default its pivot, or its centre. */
  readonly anchor?: Readonly<Vector>;
}

const CENTRE = { x: 0.5, y: 0.5 };

async function fetchJson(url: string): Promise<unknown> {
  try {
    return await loadJson.load(url);
  } catch (cause) {
    throw new Error('it is missing, or is not JSON', { cause });
  }
}

function imageUrl({ data, image }: SheetOptions, { meta }: SheetData): string {
  if (image !== undefined) return image;
  if (typeof data !== 'string' || data.startsWith('data:') || meta.image === undefined) {
    throw new Error('give the URL of its "image"');
  }
  return new URL(meta.image, new URL(data, document.baseURI)).href;
}

function checkFits({ filename, frame, rotated }: SheetFrame, picture: HTMLImageElement): void {
  const [across, down] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  const { naturalWidth: width, naturalHeight: height } = picture;
  if (frame.x + across <= width && frame.y + down <= height) return;
  throw new Error(`the frame "${filename}" lies outside its image, of ${width} by ${height}`);
}

/** A copy of a frame that was packed on its side. Only Pixi's sprites could turn it back. */
function upright(baker: Baker, packed: Texture): Texture {
  const { source, frame, width, height, defaultAnchor: anchor = CENTRE } = packed;
  const { resolution } = source;
  const box = boxOf(packed);
  const texture = baker.bake({ width, height, anchor, resolution }, (context) => {
    context.translate(box.x + (anchor.x - 0.5) * width, box.y + (anchor.y - 0.5) * height);
    context.transform(0, -1, 1, 0, 0, frame.width);
    const [x, y, across, down] = [frame.x, frame.y, frame.width, frame.height].map(
      (n) => n * resolution,
    );
    context.drawImage(source.resource, x, y, across, down, 0, 0, frame.width, frame.height);
  });
  texture.source.scaleMode = source.scaleMode;
  return texture;
}

function cutFrames(
  baker: Baker,
  data: SheetData,
  picture: HTMLImageElement,
  anchor?: Vector,
): Texture[] {
  const { scale } = data.meta;
  const width = picture.naturalWidth / scale;
  const height = picture.naturalHeight / scale;
  const whole = baker.bake({ width, height, resolution: scale }, (context) => {
    context.drawImage(picture, -width / 2, -height / 2, width, height);
  });
  if (!baker.pixelArt) whole.source.scaleMode = 'linear';
  const frames = data.frames.map((frame, index) => {
    checkFits(frame, picture);
    return [index, { ...frame, anchor: { ...(anchor ?? frame.anchor ?? frame.pivot ?? CENTRE) } }];
  });
  const sheet = new Spritesheet(whole, { frames: Object.fromEntries(frames), meta: { scale } });
  baker.onDestroy(() => sheet.destroy());
  return Object.values(sheet.parseSync()).map((texture) =>
    texture.rotate ? upright(baker, texture) : texture,
  );
}

/** Loads a sheet, and has `assemble` make something of its frames. A failure names the file. */
export async function loadSheet<T>(
  baker: Baker,
  options: SheetOptions,
  assemble: (data: SheetData, textures: Texture[]) => T,
): Promise<T> {
  const { data: given, image = '' } = options;
  let name = nameOfUrl(typeof given === 'string' ? given : `the JSON for ${image || 'its sheet'}`);
  try {
    const data = readSheetData(typeof given === 'string' ? await fetchJson(given) : given);
    if (typeof given !== 'string' && data.meta.image) name = `the JSON for ${data.meta.image}`;
    const picture = await loadPicture(imageUrl(options, data));
    return assemble(data, cutFrames(baker, data, picture, options.anchor));
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
