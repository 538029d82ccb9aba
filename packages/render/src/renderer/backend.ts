// Despite its name, this is what lets Pixi run under a policy that forbids eval.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Container, WebGLRenderer } from 'pixi.js';
import type { Scene } from '../scene/scene';

/** A way to draw. */
export type RendererKind = 'webgl' | 'canvas';

/** One of Pixi's renderers. Naming the two keeps `Application` and WebGPU out of the bundle. */
export type Backend = WebGLRenderer | CanvasRenderer;

/** From this pixel ratio up, jagged edges are too fine to be worth multisampling. */
const FINE_PIXEL_RATIO = 2;

/** Starts WebGL where it is wanted and available, and Canvas 2D otherwise. */
export async function createBackend(
  canvas: HTMLCanvasElement,
  { background = 0, pixelArt = false }: Scene,
  preference: RendererKind | undefined,
): Promise<Backend> {
  const context =
    preference === 'canvas'
      ? null
      : canvas.getContext('webgl2', {
          alpha: false,
          stencil: true,
          antialias: !pixelArt && devicePixelRatio < FINE_PIXEL_RATIO,
          // WebGL in software is several times slower than Canvas 2D.
          failIfMajorPerformanceCaveat: preference !== 'webgl',
        });
  const backend = context ? new WebGLRenderer() : new CanvasRenderer();
  await backend.init({
    canvas,
    context,
    background,
    width: 1,
    height: 1,
    roundPixels: pixelArt,
    skipExtensionImports: true,
  });
  return backend;
}

/** Draws one frame, unless the WebGL context is lost. */
export function present(backend: Backend, container: Container): void {
  if (backend instanceof CanvasRenderer) {
    // Pixi would clear the canvas in whatever blend mode the last frame ended with.
    backend.canvasContext.setBlendMode('normal');
  } else if (backend.context.isLost) {
    return;
  }
  backend.render({ container });
}
