import {
  type CanvasRenderer,
  type Instruction,
  type InstructionSet,
  Matrix,
  multiplyHexColors,
  type Sprite,
  Texture,
} from 'pixi.js';
import { Brush } from './brush';
import { pictureOf } from './picture';

const PIPE = 'spriteRun';
const WHITE = 0xffffff;

/** Sprites that are drawn one after another. */
interface Run extends Instruction {
  readonly sprites: Sprite[];
}

/** Pixi keeps a sprite whose texture repeats, and one that is cached as a texture. */
function isPlain({ texture, renderGroup }: Sprite): boolean {
  const { addressModeU, addressModeV } = texture.source.style ?? {};
  const repeats = addressModeU !== 'clamp-to-edge' || addressModeV !== 'clamp-to-edge';
  return !repeats && !renderGroup?.isCachedAsTexture;
}

/** Pixi holds a colour as 0xAABBGGRR. */
function tintOf(color: number): number {
  return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}

function paintRun(renderer: CanvasRenderer, { sprites }: Run, matrix: Matrix): void {
  const brush = Brush.of(renderer);
  const { worldColor, worldTransformMatrix: world } = renderer.globalUniforms.globalUniformData;
  const scale = renderer.canvasContext.activeResolution;
  const worldAlpha = (worldColor >>> 24) / 255;
  const worldTint = worldColor & WHITE;
  const isMoved = !world.isIdentity();
  brush.begin();
  for (const sprite of sprites) {
    const color = sprite.groupColorAlpha;
    const alpha = (worldAlpha * (color >>> 24)) / 255;
    if (alpha === 0) continue;
    const tint = worldTint === WHITE ? color : multiplyHexColors(color & WHITE, worldTint);
    const own = sprite.groupTransform;
    const { a, b, c, d, tx, ty } = isMoved ? matrix.appendFrom(own, world) : own;
    const { minX, minY, maxX, maxY } = sprite.visualBounds;
    const isSnapped = sprite.roundPixels;
    const x = isSnapped ? Math.trunc(minX) : minX;
    const y = isSnapped ? Math.trunc(minY) : minY;
    const width = (maxX - minX) * scale;
    const height = (maxY - minY) * scale;
    brush.place.set(
      a * width,
      b * width,
      c * height,
      d * height,
      (a * x + c * y) * scale + (isSnapped ? Math.trunc(tx * scale) : tx * scale),
      (b * x + d * y) * scale + (isSnapped ? Math.trunc(ty * scale) : ty * scale),
    );
    brush.blend(sprite.groupBlendMode);
    if (sprite.texture === Texture.WHITE) {
      brush.fill(tintOf(tint), alpha);
    } else {
      const picture = pictureOf(sprite.texture, tintOf(tint));
      if (picture) brush.draw(picture, alpha);
    }
  }
}

/**
 * Has a Canvas renderer draw its sprites with a {@link Brush}. Pixi's own way packs each sprite's
 * corners for a GPU that isn't there, parses its tint in every frame, and draws it even out of sight.
 */
export function drawSpritesInRuns(renderer: CanvasRenderer): void {
  const pipes = renderer.renderPipes;
  const usual = pipes.sprite;
  const leftToPixi = new WeakSet<Sprite>();
  const matrix = new Matrix();

  function addRenderable(sprite: Sprite, set: InstructionSet): void {
    if (!isPlain(sprite)) {
      leftToPixi.add(sprite);
      usual.addRenderable(sprite, set);
      return;
    }
    leftToPixi.delete(sprite);
    pipes.batch.break(set);
    const last = set.instructions[set.instructionSize - 1];
    if (last?.renderPipeId === PIPE) (last as Run).sprites.push(sprite);
    else set.add({ renderPipeId: PIPE, canBundle: false, sprites: [sprite] } as Run);
  }

  Object.assign(pipes, {
    [PIPE]: { execute: (run: Run) => paintRun(renderer, run, matrix) },
    sprite: {
      addRenderable,
      updateRenderable(sprite: Sprite): void {
        if (leftToPixi.has(sprite)) usual.updateRenderable(sprite);
      },
      validateRenderable: (sprite: Sprite): boolean =>
        leftToPixi.has(sprite) ? usual.validateRenderable(sprite) : !isPlain(sprite),
    },
  });
}
