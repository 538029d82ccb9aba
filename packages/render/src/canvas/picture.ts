import { canvasUtils, type Texture, type TextureSource } from 'pixi.js';
import { Ink } from './ink';

const WHITE = 0xffffff;

/** A texture in one tint, as `drawImage` takes it. A new one is made whenever the pixels change. */
export interface Picture {
  readonly image: CanvasImageSource;
  /** The part of the image to draw, in its pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly isSmooth: boolean;
  /** Where it isn't transparent. Every tint of a texture shares it. */
  readonly ink: Ink;
}

/** The pictures of one texture, by tint, and the state of the texture that they were made from. */
interface Tints {
  readonly pictures: Map<number, Picture>;
  readonly source: TextureSource;
  readonly ink: Ink;
  /** Pixi changes it when the source is resized or unloaded. */
  readonly resourceId: number;
  readonly isSmooth: boolean;
}

const known = new WeakMap<Texture, Tints>();

/** Forgets a texture's pictures as soon as it has a new frame, or is painted on. */
function watch(texture: Texture): void {
  const { source } = texture;
  function forget(): void {
    known.delete(texture);
    texture.off('update', forget).off('destroy', forget);
    source.off('update', forget);
  }
  texture.on('update', forget).on('destroy', forget);
  source.on('update', forget);
}

function tintsOf(texture: Texture): Tints {
  const { source } = texture;
  const isSmooth = source.scaleMode !== 'nearest';
  const old = known.get(texture);
  if (old?.source === source && old.resourceId === source._resourceId && old.isSmooth === isSmooth)
    return old;
  const tints = {
    pictures: new Map(),
    source,
    ink: new Ink(),
    resourceId: source._resourceId,
    isSmooth,
  };
  known.set(texture, tints);
  if (old?.source !== source) watch(texture);
  return tints;
}

function createPicture(
  texture: Texture,
  tint: number,
  { isSmooth, ink }: Tints,
): Picture | undefined {
  const image = canvasUtils.getCanvasSource(texture);
  if (!image) return undefined;
  if (tint !== WHITE || texture.rotate) {
    const tinted = canvasUtils.getTintedCanvas({ texture }, tint) as HTMLCanvasElement;
    return { image: tinted, x: 0, y: 0, width: tinted.width, height: tinted.height, isSmooth, ink };
  }
  const { frame } = texture;
  const { resolution } = texture.source;
  return {
    image,
    x: frame.x * resolution,
    y: frame.y * resolution,
    width: frame.width * resolution,
    height: frame.height * resolution,
    isSmooth,
    ink,
  };
}

/** A texture's picture in a tint (0xRRGGBB), or undefined if the texture has no pixels. */
export function pictureOf(texture: Texture, tint: number): Picture | undefined {
  const tints = tintsOf(texture);
  const { pictures } = tints;
  let picture = pictures.get(tint);
  if (!picture) {
    picture = createPicture(texture, tint, tints);
    if (picture) pictures.set(tint, picture);
  }
  return picture;
}

/** Runs what gives a wiped texture the same pixels again. Its pictures, and so their copies, stay in use. */
export function restorePictures(texture: Texture, repaint: () => void): void {
  const old = known.get(texture);
  repaint();
  if (!old) return;
  const tints = tintsOf(texture);
  for (const [tint, picture] of old.pictures) {
    // This tints the same canvas afresh.
    if (createPicture(texture, tint, tints)?.image === picture.image)
      tints.pictures.set(tint, picture);
  }
}
