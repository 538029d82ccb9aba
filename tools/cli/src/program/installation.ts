/** Where the command's own files are: sources in a checkout, bundles once installed. */
export interface Installation {
  /** The folder of the `playhead` package. */
  readonly root: string;
  /** Whether that folder has sources, rather than a built `dist`. */
  readonly isCheckout: boolean;
  /** The module that is linked with a game: see `game/engine.ts`. */
  readonly engine: string;
  /** The entry file of a package, such as `core`. */
  entryOf(name: string): string;
  /** Imports a package into the command's own process. */
  load(name: string): Promise<unknown>;
}
