import type { Look } from './missions/looks';

/** What the scene needs to know of whoever is watching. Ask afresh each time: it can change. */
export interface Viewer {
  /** The code of their language. */
  language(): string;
  /** The look that they have chosen for the sphere. */
  look(): Look;
}
