import { mapReading } from '@playhead/core';
import type { EntityDefJson, LayerDefJson, ProjectJson, TilesetJson } from './format';

const { checkCellCount, resolvePath } = mapReading;

function finder<T extends { uid: number }>(what: string, all: readonly T[]): (uid: number) => T {
  const byUid = new Map(all.map((each) => [each.uid, each]));
  return (uid) => {
    const found = byUid.get(uid);
    if (!found) throw new Error(`the project defines no ${what} with uid ${uid}`);
    return found;
  };
}

/** What the levels of one project have in common. */
export class Definitions {
  readonly layer: (uid: number) => LayerDefJson;
  readonly entity: (uid: number) => EntityDefJson;
  readonly tileset: (uid: number) => TilesetJson;
  readonly gridSize: number;
  private cells = 0;

  constructor(
    readonly path: string,
    { defs, defaultGridSize }: ProjectJson,
  ) {
    this.layer = finder('layer', defs.layers);
    this.entity = finder('entity', defs.entities);
    this.tileset = finder('tileset', defs.tilesets);
    this.gridSize = defaultGridSize;
  }

  /** The path of an image. LDtk's built-in icons have none: they are not among the project's files. */
  imageAt(relativePath: string | null | undefined): string | undefined {
    return relativePath ? resolvePath(this.path, relativePath) : undefined;
  }

  /** Counts a layer's cells towards the project's limit. */
  addCells(count: number): void {
    this.cells += count;
    checkCellCount(this.cells);
  }
}
