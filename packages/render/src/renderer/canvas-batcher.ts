import { Batcher, BatchGeometry, type CanvasRenderer, DefaultBatcher, type Shader } from 'pixi.js';

/** Pixi's default batcher, but for its shader, which a 2D canvas never runs. */
class CanvasBatcher extends Batcher {
  readonly name = DefaultBatcher.extension.name;
  readonly geometry = new BatchGeometry();
  declare shader: Shader;
  protected vertexSize = 6;
  packAttributes = DefaultBatcher.prototype.packAttributes;
  packQuadAttributes = DefaultBatcher.prototype.packQuadAttributes;
}

interface Batchers {
  readonly _batchersByInstructionSet: Record<number, Record<string, Batcher>>;
}

/** To write that shader Pixi would open a WebGL context, which is slow just where Canvas 2D is used. */
export function batchWithoutShader({ renderPipes: { batch: pipe }, limits }: CanvasRenderer): void {
  const buildStart = pipe.buildStart.bind(pipe);
  pipe.buildStart = (instructions) => {
    (pipe as unknown as Batchers)._batchersByInstructionSet[instructions.uid] ??= {
      default: new CanvasBatcher({ maxTextures: limits.maxBatchableTextures }),
    };
    buildStart(instructions);
  };
}
