// Despite its name, this is what lets Pixi run under a policy that forbids eval.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, DefaultBatcher, Texture, WebGLRenderer } from 'pixi.js';
import { drawSpritesInRuns } from '../canvas/sprite-runs';
import { startFiltersOnDemand } from '../filters/on-demand';
import type { Scene } from '../scene/scene';

/** A way to draw. */
export type RendererKind = 'webgl' | 'canvas';

/** One of Pixi's renderers. Naming the two keeps `Application` and WebGPU out of the bundle. */
export type Backend = WebGLRenderer | CanvasRenderer;

/** From this pixel ratio up, jagged edges are too fine to be worth multisampling. */
const FINE_PIXEL_RATIO = 2;

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|basic render/i;

/** Chromium's emulated GPU can slip past `failIfMajorPerformanceCaveat`. */
function runsInSoftware(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension('WEBGL_debug_renderer_info');
  return !!names && SOFTWARE_DRIVERS.test(context.getParameter(names.UNMASKED_RENDERER_WEBGL));
}

/** WebGL in software is several times slower than Canvas 2D, so it is taken only when insisted on. */
function openWebGL(pixelArt: boolean, insists: boolean): WebGL2RenderingContext | null {
  const context = document.createElement('canvas').getContext('webgl2', {
    alpha: false,
    stencil: true,
    antialias: !pixelArt && devicePixelRatio < FINE_PIXEL_RATIO,
    failIfMajorPerformanceCaveat: !insists,
  });
  if (!context || insists || !runsInSoftware(context)) return context;
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return null;
}

/**
 * After a lost context Pixi forgets what was bound to the first 16 texture units only. It would take
 * the rest to be bound still, and draw their sprites as black squares.
 */
function unbindOnRestore(backend: WebGLRenderer): void {
  backend.canvas.addEventListener('webglcontextrestored', () => {
    for (let unit = 0; unit < backend.limits.maxTextures; unit++)
      backend.texture.bind(Texture.EMPTY, unit);
  });
}

/**
 * All of a page's renderers share Pixi's batch shader, which is made for the first one's number of
 * textures: 16 for a Canvas renderer. A larger batch would draw the rest with its 16th texture.
 */
function fitBatchShader({ renderPipes: { batch: pipe }, limits }: WebGLRenderer): void {
  const execute = pipe.execute.bind(pipe);
  pipe.execute = (batch) => {
    const { batcher } = batch;
    if (batcher instanceof DefaultBatcher) batcher._updateMaxTextures(limits.maxBatchableTextures);
    execute(batch);
  };
}

/** Starts WebGL where it is wanted and available, and Canvas 2D otherwise. */
export async function createBackend(
  { background = 0, pixelArt = false }: Scene,
  preference: RendererKind | undefined,
): Promise<Backend> {
  const context = preference === 'canvas' ? null : openWebGL(pixelArt, preference === 'webgl');
  const backend = context ? new WebGLRenderer() : new CanvasRenderer();
  await backend.init({
    canvas: context?.canvas as HTMLCanvasElement | undefined,
    context,
    background,
    width: 1,
    height: 1,
    // On a 2D canvas Pixi rounds before scaling, which misplaces sprites with an odd side.
    roundPixels: pixelArt && context !== null,
    skipExtensionImports: true,
  });
  if (backend instanceof WebGLRenderer) {
    unbindOnRestore(backend);
    fitBatchShader(backend);
  } else {
    drawSpritesInRuns(backend);
  }
  startFiltersOnDemand(backend);
  return backend;
}
