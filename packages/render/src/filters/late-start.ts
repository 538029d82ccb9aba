import type { WebGLRenderer } from 'pixi.js';
import { startFilters } from './start-filters';

/** Starts the filter system for a renderer that has been drawing without it, unless that has gone. */
export function startLate(backend: WebGLRenderer): void {
  if (!backend.renderPipes) return;
  startFilters(backend);
}
