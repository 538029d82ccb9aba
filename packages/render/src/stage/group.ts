import { Container } from 'pixi.js';

/** A part of a layer that can be emptied by itself. Its children are sorted with the layer's own. */
export class Group extends Container {}
