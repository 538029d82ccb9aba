import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  Geometry,
  GlProgram,
  Matrix,
  Shader,
  State,
  type Texture,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { boxOf, TIE_BREAK } from './box';
import { type Quads, SPRITES_PER_ROW, WORDS } from './quads';
import type { SpriteBatch } from './sprite-batch';

/** Two words to a texel. */
const TEXELS = WORDS / 2;

const vertex = `#version 300 es
in vec2 aCorner;
uniform highp sampler2D uSprites;
uniform mat3 uMatrix;
uniform vec4 uBox;
uniform vec4 uFrame;
uniform vec2 uGrid;
uniform float uAlpha;
out vec2 vUV;
out vec4 vColor;
void main() {
  int sprite = gl_VertexID / 4;
  ivec2 at = ivec2(sprite % ${SPRITES_PER_ROW} * ${TEXELS}, sprite / ${SPRITES_PER_ROW});
  vec2 place = texelFetch(uSprites, at, 0).xy;
  vec2 angleAndScale = texelFetch(uSprites, at + ivec2(1, 0), 0).xy;
  vec2 tintAndAlpha = texelFetch(uSprites, at + ivec2(2, 0), 0).xy;
  vec2 local = (uBox.xy + aCorner * uBox.zw) * angleAndScale.y;
  float c = cos(angleAndScale.x), s = sin(angleAndScale.x);
  vec2 clip = (uMatrix * vec3(place + mat2(c, s, -s, c) * local, 1.0)).xy;
  if (uGrid.x > 0.0) clip = floor((clip * 0.5 + 0.5) * uGrid + ${0.5 + TIE_BREAK}) / uGrid * 2.0 - 1.0;
  gl_Position = vec4(clip, 0.0, 1.0);
  vUV = mix(uFrame.xy, uFrame.zw, aCorner);
  vec3 tint = vec3(ivec3(tintAndAlpha.x) >> ivec3(16, 8, 0) & 255) / 255.0;
  vColor = vec4(tint, 1.0) * clamp(tintAndAlpha.y, 0.0, 1.0) * uAlpha;
}`;

const fragment = `#version 300 es
uniform sampler2D uTexture;
in vec2 vUV;
in vec4 vColor;
out vec4 color;
void main() {
  color = texture(uTexture, vUV) * vColor;
}`;

const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const NO_GRID = [0, 0];

function createBuffer(usage: BufferUsage): Buffer {
  return new Buffer({ data: new Float32Array(1), usage, shrinkToFit: false });
}

function createSpriteSource(words: Float32Array): BufferImageSource {
  return new BufferImageSource({
    resource: words,
    width: SPRITES_PER_ROW * TEXELS,
    height: words.length / (SPRITES_PER_ROW * WORDS),
    format: 'rg32float',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
    autoGenerateMipmaps: false,
  });
}

/**
 * Draws a batch in one call. The sprites go up as a texture, once each, where vertices would repeat
 * them for every corner. Instances would do as well, but WebGL in software draws those one by one.
 */
export class WebGLPainter {
  private sprites = createSpriteSource(new Float32Array(SPRITES_PER_ROW * WORDS));
  private readonly corners = createBuffer(BufferUsage.VERTEX | BufferUsage.COPY_DST);
  private readonly indices = createBuffer(BufferUsage.INDEX | BufferUsage.COPY_DST);
  private readonly state = State.for2d();
  private readonly group = new UniformGroup({
    uMatrix: { type: 'mat3x3<f32>', value: new Matrix() },
    uBox: { type: 'vec4<f32>', value: new Float32Array(4) },
    uFrame: { type: 'vec4<f32>', value: new Float32Array(4) },
    uGrid: { type: 'vec2<f32>', value: NO_GRID },
    uAlpha: { type: 'f32', value: 1 },
  });
  private readonly geometry: Geometry;
  private readonly shader: Shader;

  constructor(texture: Texture) {
    const { source, uvs } = texture;
    this.geometry = new Geometry({
      attributes: {
        aCorner: { buffer: this.corners, format: 'float32x2', stride: 8, offset: 0 },
      },
      indexBuffer: this.indices,
    });
    this.shader = new Shader({
      glProgram: GlProgram.from({ name: 'sprite-batch', vertex, fragment }),
      resources: { uTexture: source, uSprites: this.sprites, uniforms: this.group },
    });
    const { x, y, width, height } = boxOf(texture);
    this.group.uniforms.uBox.set([x, y, width, height]);
    this.group.uniforms.uFrame.set([uvs.x0, uvs.y0, uvs.x2, uvs.y2]);
  }

  paint(renderer: WebGLRenderer, batch: SpriteBatch, alpha: number): void {
    const { geometry, shader, state } = this;
    this.upload(batch.quads);
    const { projectionMatrix, resolution, offset } = renderer.globalUniforms.globalUniformData;
    const { uniforms } = this.group;
    // Under a filter the target is a texture, whose corner is at `offset` on the screen.
    uniforms.uMatrix
      .copyFrom(batch.worldTransform)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix);
    uniforms.uGrid = batch.roundPixels ? resolution : NO_GRID;
    uniforms.uAlpha = alpha;
    state.blendMode = batch.groupBlendMode;
    renderer.encoder.draw({ geometry, shader, state, size: batch.quads.count * TRIANGLES.length });
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
    this.sprites.destroy();
  }

  private upload({ words, count }: Quads): void {
    if (words !== this.sprites.resource) this.reserve(words);
    this.sprites.update(0, Math.ceil(count / SPRITES_PER_ROW) * this.sprites.width);
  }

  private reserve(words: Float32Array): void {
    const outgrown = this.sprites;
    this.shader.resources.uSprites = this.sprites = createSpriteSource(words);
    outgrown.destroy();
    const capacity = words.length / WORDS;
    this.corners.data = new Float32Array(8 * capacity).map((_, i) => CORNERS[i % 8]);
    this.indices.data = new Uint32Array(6 * capacity).map(
      (_, i) => 4 * Math.floor(i / 6) + TRIANGLES[i % 6],
    );
  }
}
