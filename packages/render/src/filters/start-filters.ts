import { type Container, FilterPipe, FilterSystem, type WebGLRenderer } from 'pixi.js';

/** Pixi keeps its list of drawing steps for as long as no container comes or goes. */
function forgetSteps(container: Container): void {
  if (container.renderGroup) container.renderGroup.structureDidChange = true;
  container.children.forEach(forgetSteps);
}

/** Gives a running renderer Pixi's filter system, which Pixi itself adds only as a renderer starts. */
export function startFilters(backend: WebGLRenderer): void {
  if (backend.filter) return;
  const system = new FilterSystem(backend);
  const pipe = new FilterPipe(backend);
  Object.assign(backend, { filter: system });
  Object.assign(backend.renderPipes, { filter: pipe });
  system.init();
  backend.runners.destroy.add(system).add(pipe);
  if (backend.lastObjectRendered) forgetSteps(backend.lastObjectRendered);
}
