import { CanvasRenderer, type Container, Ticker } from 'pixi.js';
import { Brush } from '../canvas/brush';
import { cssColor } from '../canvas/css-color';
import type { Backend } from './backend';

/** In frames: how often Pixi does its upkeep, such as freeing what is no longer drawn. */
const BETWEEN_UPKEEPS = 60;

const presenters = new WeakMap<Backend, Presenter>();

/** Hands frames to one of Pixi's renderers, and spares it what it needn't do in each. */
export class Presenter {
  private frames = 0;
  private readonly runUpkeep: () => void;

  static of(backend: Backend): Presenter {
    const presenter = presenters.get(backend) ?? new Presenter(backend);
    presenters.set(backend, presenter);
    return presenter;
  }

  private constructor(private readonly backend: Backend) {
    // Left to itself, the scheduler would keep a loop of animation frames of its own.
    const scheduler = backend.scheduler as unknown as { _update(): void };
    Ticker.system.remove(scheduler._update, scheduler);
    this.runUpkeep = () => scheduler._update();
  }

  /** Has the next frame set everything up afresh, as it must after a change of size. */
  reset(): void {
    this.frames = 0;
  }

  /** Draws one frame, unless the WebGL context is lost. */
  present(container: Container, hasTimePassed: boolean): void {
    const { backend } = this;
    const isUpkeepDue = this.frames++ % BETWEEN_UPKEEPS === 0;
    if (isUpkeepDue) this.runUpkeep();
    if (backend instanceof CanvasRenderer) {
      // Pixi would clear the canvas in whatever blend mode the last frame ended with.
      backend.canvasContext.setBlendMode('normal');
      Brush.of(backend).startFrame(hasTimePassed);
      if (!isUpkeepDue && isReady(backend, container)) {
        redraw(backend, container);
        return;
      }
    } else if (backend.context.isLost) {
      return;
    }
    backend.render({ container });
  }
}

/** Whether the last frame has left Pixi set up to draw this container on its canvas. */
function isReady(
  { renderTarget, view, lastObjectRendered }: CanvasRenderer,
  container: Container,
): boolean {
  return renderTarget.renderTarget === view.renderTarget && lastObjectRendered === container;
}

/** Clears and draws, without the rest of what Pixi's `render` does. */
function redraw(backend: CanvasRenderer, container: Container): void {
  const context = backend.canvasContext.activeContext;
  const { pixelWidth, pixelHeight } = backend.view.renderTarget;
  const { color } = backend.background;
  context.resetTransform();
  // That tells the browser not to keep the last frame's pixels.
  context.clearRect(0, 0, pixelWidth, pixelHeight);
  context.globalAlpha = color.alpha;
  context.fillStyle = cssColor(color.toNumber());
  context.fillRect(0, 0, pixelWidth, pixelHeight);
  context.globalAlpha = 1;
  const groups = backend.renderGroup as unknown as { render(what: object): void };
  container.updateLocalTransform();
  groups.render({ container, transform: container.localTransform });
}
