import type { Rectangle, Vector } from '../geometry';

/** What every mark on a map's picture has. */
interface Mark {
  /** Takes the mark's own pixels to the layer's, in the order of Canvas 2D's `transform`. */
  readonly matrix: readonly [a: number, b: number, c: number, d: number, x: number, y: number];
  readonly opacity: number;
}

/** A part of an image. */
export interface ImageStamp extends Mark {
  readonly image: string;
  readonly source: Rectangle;
  /** A CSS colour that counts as transparent. */
  readonly transparentColor?: string;
}

/** Text in a box. */
export interface TextStamp extends Mark {
  readonly text: string;
  readonly width: number;
  readonly height: number;
  /** In CSS's notation, as is `color`. */
  readonly font: string;
  readonly color: string;
  readonly isWrapped: boolean;
  /** Where the text lies in its box, from 0 to 1 each way. */
  readonly align: Vector;
}

/** A rectangle of one CSS colour, in the layer's pixels. */
export interface ColorFill extends Rectangle {
  readonly color: string;
  readonly opacity: number;
}

/** What a part of a layer shows, back to front, and the time in seconds at which that changes. */
export interface Stamps {
  readonly stamps: readonly (ImageStamp | TextStamp)[];
  /** They lie beneath the stamps. */
  readonly fills?: readonly ColorFill[];
  readonly until: number;
}

/** One layer of a {@link MapPicture}. */
export interface PictureLayer {
  readonly name: string;
  /** The names of the groups round it, outermost first. */
  readonly groups: readonly string[];
  readonly isVisible: boolean;
  readonly opacity: number;
  /** Red, green and blue, from 0 to 1, that its images are multiplied by. */
  readonly tint: readonly [number, number, number];
  readonly blend: string;
  readonly offset: Vector;
  /** How much it moves with the world: 0 stays on the screen, 1 keeps pace. */
  readonly parallax: Vector;
  /** `area` is in the layer's own pixels, before `offset` and `parallax`. */
  stampsWithin(area: Rectangle, seconds: number): Stamps;
}

/** A map as a renderer needs it, whatever format it came in. */
export interface MapPicture {
  /** Back to front. */
  readonly layers: readonly PictureLayer[];
  /** Where the centre of the view must be for parallax to shift nothing. */
  readonly parallaxOrigin: Vector;
}

/** What a map must be told before it can be laid out. */
export interface PictureOptions {
  sizeOf(image: string): Pick<Rectangle, 'width' | 'height'>;
  /** Classes of object to leave out. */
  readonly except?: readonly string[];
}

/** Where a map reader and a renderer meet, so that neither imports the other. */
export interface DrawableMap {
  readonly path: string;
  /** The path of every image that it uses. */
  readonly images: readonly string[];
  /** Lays the map out. Throws if it can't be drawn. */
  picture(settings: PictureOptions): MapPicture;
}
