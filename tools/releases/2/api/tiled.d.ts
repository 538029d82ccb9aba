import { Cell, Vector, Rectangle, PictureLayer, DrawableMap, PlayableMap, MapTerrain } from '@playhead/core';
export { spawnObjects, terrainOf, tileOutlines } from '@playhead/core';

interface Flips {
    readonly flipX: boolean;
    readonly flipY: boolean;
    readonly flipDiagonal: boolean;
    readonly turn120?: true;
}

type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;
interface Properties {
    readonly [name: string]: PropertyValue;
}

interface CellRange extends Cell {
    readonly columns: number;
    readonly rows: number;
}

interface Stagger {
    readonly axis: 'x' | 'y';
    readonly index: 'odd' | 'even';
    readonly side: number;
}
interface Layout {
    readonly orientation: string;
    readonly width: number;
    readonly height: number;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly stagger?: Stagger;
}

interface TiledText {
    readonly text: string;
    readonly font: string;
    readonly color: string;
    readonly isWrapped: boolean;
    readonly align: Vector;
}
interface TiledShape extends Vector {
    readonly id: number;
    readonly name: string;
    readonly class: string;
    readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
    readonly width: number;
    readonly height: number;
    readonly angle: number;
    readonly points: readonly Vector[];
    readonly text?: TiledText;
    readonly isVisible: boolean;
    readonly opacity: number;
    readonly properties: Properties;
}

interface TiledTile {
    readonly id: number;
    readonly tileset: Tileset;
    readonly class: string;
    readonly properties: Properties;
    readonly shapes: readonly TiledShape[];
    readonly frames: readonly {
        readonly id: number;
        readonly seconds: number;
    }[];
    readonly image?: string;
    readonly source: Rectangle;
}
interface Tileset {
    readonly name: string;
    readonly firstId: number;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly image?: string;
    readonly transparentColor?: string;
    readonly margin: number;
    readonly spacing: number;
    readonly offset: Vector;
    readonly objectAnchor?: Vector;
    readonly fitsGrid: boolean;
    readonly keepsAspect: boolean;
    readonly isometricGrid?: Pick<Rectangle, 'width' | 'height'>;
    readonly properties: Properties;
    readonly tiles: ReadonlyMap<number, TiledTile>;
    readonly endId: number;
}

interface TiledObject extends TiledShape {
    readonly layer: string;
    readonly centre: Vector;
    readonly tile: number;
    readonly flips: Flips;
}

interface LayerBase extends Omit<PictureLayer, 'stampsWithin'> {
    readonly class: string;
    readonly properties: Properties;
}
interface TileLayer extends LayerBase {
    readonly kind: 'tiles';
    readonly bounds: CellRange;
    tileAt(column: number, row: number): number;
    flipsAt(column: number, row: number): Flips;
}
interface ObjectLayer extends LayerBase {
    readonly kind: 'objects';
    readonly objects: readonly TiledObject[];
    readonly isTopDown: boolean;
}
interface ImageLayer extends LayerBase {
    readonly kind: 'image';
    readonly image?: string;
    readonly transparentColor?: string;
    readonly repeatsX: boolean;
    readonly repeatsY: boolean;
}
type TiledLayer = TileLayer | ObjectLayer | ImageLayer;
interface TiledMap extends Layout, DrawableMap, PlayableMap<TiledObject, TileOutline> {
    readonly class: string;
    readonly isInfinite: boolean;
    readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
    readonly backgroundColor?: string;
    readonly parallaxOrigin: Vector;
    readonly properties: Properties;
    readonly tilesets: readonly Tileset[];
    readonly layers: readonly TiledLayer[];
    readonly tileLayers: readonly TileLayer[];
    readonly objects: readonly TiledObject[];
    tile(id: number): TiledTile | undefined;
    project(point: Vector): Vector;
    cellAt(point: Vector): Cell;
    cellCentre(cell: Cell): Vector;
}

interface TileOutline extends Cell {
    readonly tile: TiledTile;
    readonly shape: TiledShape;
    readonly points: readonly Vector[];
}
declare function groundOutlines(map: TiledMap, layerName: string): TileOutline[];

interface TiledTerrain extends MapTerrain {
}

declare function loadTiledMap(path: string, readText: (path: string) => Promise<string> | string): Promise<TiledMap>;
declare function defineTiledMap(path: string, files: Readonly<Record<string, string>>): () => TiledMap;

export { type Flips, type ImageLayer, type ObjectLayer, type Properties, type TileLayer, type TileOutline, type TiledLayer, type TiledMap, type TiledObject, type TiledShape, type TiledTerrain, type TiledTile, type Tileset, defineTiledMap, groundOutlines, loadTiledMap };
