import { Rectangle, Cell, Vector, MapObject, CellOutline, DrawableMap, PlayableMap, TileGrid } from '@playhead/core';

interface LdtkPoint extends Cell, Vector {
}
interface LdtkTile extends Rectangle {
    readonly image?: string;
}
type LdtkValue = string | number | boolean | null | LdtkPoint | LdtkTile | readonly LdtkValue[];
interface LdtkProperties {
    readonly [name: string]: LdtkValue;
}

interface LdtkObject extends MapObject, Vector {
    readonly id: string;
    readonly name: string;
    readonly level: string;
    readonly layer: string;
    readonly width: number;
    readonly height: number;
    readonly tags: readonly string[];
    readonly tile?: LdtkTile;
    readonly properties: LdtkProperties;
}

interface LdtkOutline extends CellOutline {
    readonly tile: number;
}

interface LdtkNeighbour {
    readonly level: string;
    readonly id: string;
    readonly side: 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'below' | 'above' | 'overlap';
}
interface LdtkLevel extends Rectangle, DrawableMap, PlayableMap<LdtkObject, LdtkOutline> {
    readonly id: string;
    readonly name: string;
    readonly world: string;
    readonly depth: number;
    readonly backgroundColor: string;
    readonly properties: LdtkProperties;
    readonly neighbours: readonly LdtkNeighbour[];
    readonly intGrids: Readonly<Record<string, TileGrid>>;
    inWorld(): LdtkLevel;
}

interface LdtkWorld extends DrawableMap {
    readonly name: string;
    readonly layout: 'Free' | 'GridVania' | 'LinearHorizontal' | 'LinearVertical';
    readonly levels: readonly LdtkLevel[];
}
interface LdtkProject extends DrawableMap {
    readonly worlds: readonly LdtkWorld[];
    readonly levels: readonly LdtkLevel[];
    level(name: string): LdtkLevel;
    object(id: string): LdtkObject | undefined;
}

declare function loadLdtkProject(path: string, readText: (path: string) => Promise<string> | string): Promise<LdtkProject>;
declare function defineLdtkProject(path: string, files: Readonly<Record<string, string>>): () => LdtkProject;

export { type LdtkLevel, type LdtkNeighbour, type LdtkObject, type LdtkOutline, type LdtkPoint, type LdtkProject, type LdtkProperties, type LdtkTile, type LdtkValue, type LdtkWorld, defineLdtkProject, loadLdtkProject };
