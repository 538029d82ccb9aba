import * as ex from 'excalibur';
import { DT } from '../workloads/trial';

interface RunningEngine {
  readonly engine: ex.Engine;
  readonly scene: ex.Scene;
  /** Updates the scene, and draws nothing. */
  update(): void;
  /** One whole frame of the engine's loop. */
  step(): void;
}

/** Starts an engine whose clock moves only when asked, without the systems that no workload needs. */
export async function startExcalibur(options: ex.EngineOptions): Promise<RunningEngine> {
  const engine = new ex.Engine({
    width: 64,
    height: 64,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
    configurePerformanceCanvas2DFallback: { allow: false },
    ...options,
  });
  const clock = engine.debug.useTestClock();
  await engine.start();
  const scene = engine.currentScene;
  for (const system of [...scene.world.systemManager.systems]) {
    const isNeedless = [ex.PointerSystem, ex.OffscreenSystem, ex.DebugSystem].some(
      (kind) => system instanceof kind,
    );
    if (isNeedless) scene.world.remove(system);
  }
  return {
    engine,
    scene,
    update(): void {
      engine.stats.currFrame.reset();
      scene.update(engine, 1000 * DT);
    },
    step: () => clock.step(1000 * DT),
  };
}

/** What moves in Excalibur, at its lightest: an `Actor` has five more components. */
export class Mover extends ex.Entity {
  readonly transform = new ex.TransformComponent();
  readonly motion = new ex.MotionComponent();

  constructor() {
    super();
    this.addComponent(this.transform);
    this.addComponent(this.motion);
  }

  launch({ x, y, vx, vy }: { x: number; y: number; vx: number; vy: number }): this {
    this.transform.pos.setTo(x, y);
    this.motion.vel.setTo(vx, vy);
    return this;
  }
}

/** A system that runs after things have moved, and before they collide. */
export class AfterMotion extends ex.System {
  static override priority = ex.MotionSystem.priority;
  readonly systemType = ex.SystemType.Update;

  constructor(private readonly work: () => void) {
    super();
  }

  override onUpdate(): void {
    this.work();
  }
}
