import { Filter, WebGLRenderer } from 'pixi.js';
import type { Backend } from '../renderer/backend';

/**
 * Lets a game set any container's `filters`. Pixi's filter system is fetched when the first one is met.
 * Until it has come, and always in Canvas 2D, the container is drawn as it is.
 */
export function startFiltersOnDemand(backend: Backend): void {
  // Pixi's default is one pixel to a view unit, which blurs whatever is filtered.
  Filter.defaultOptions.resolution = 'inherit';
  const standIn = {
    push(): void {
      if (!(backend instanceof WebGLRenderer)) return;
      void import('./late-start').then(({ startLate }) => startLate(backend));
    },
    pop(): void {},
  };
  // A game that imports 'pixi.js/filters' has the real one already.
  if (!backend.renderPipes.filter) Object.assign(backend.renderPipes, { filter: standIn });
}
