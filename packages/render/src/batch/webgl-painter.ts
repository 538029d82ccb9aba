import {
  Buffer,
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
import { boxOf } from './box';
import { LOOK_WORDS, PLACE_WORDS, type Quads } from './quads';
import type { SpriteBatch } from './sprite-batch';

const vertex = `
attribute vec3 aPlace;
attribute float aScale;
attribute vec4 aColor;
attribute vec2 aCorner;
uniform mat3 uMatrix;
uniform vec4 uBox;
uniform vec4 uFrame;
uniform vec2 uGrid;
uniform float uAlpha;
varying vec2 vUV;
varying vec4 vColor;
void main() {
  vec2 local = (uBox.xy + aCorner * uBox.zw) * aScale;
  float c = cos(aPlace.z), s = sin(aPlace.z);
  vec2 clip = (uMatrix * vec3(aPlace.xy + mat2(c, s, -s, c) * local, 1.0)).xy;
  if (uGrid.x > 0.0) clip = floor((clip * 0.5 + 0.5) * uGrid + 0.5) / uGrid * 2.0 - 1.0;
  gl_Position = vec4(clip, 0.0, 1.0);
  vUV = mix(uFrame.xy, uFrame.zw, aCorner);
  vColor = vec4(aColor.bgr, 1.0) * aColor.a * uAlpha;
}`;

const fragment = `
uniform sampler2D uTexture;
varying vec2 vUV;
varying vec4 vColor;
void main() {
  gl_FragColor = texture2D(uTexture, vUV) * vColor;
}`;

const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const NO_GRID = [0, 0];

function createBuffer(usage: BufferUsage): Buffer {
  return new Buffer({ data: new Float32Array(1), usage, shrinkToFit: false });
}

/** Draws a batch in one call. Quads, not instances: WebGL in software draws those one by one. */
export class WebGLPainter {
  private readonly places = createBuffer(BufferUsage.VERTEX | BufferUsage.COPY_DST);
  private readonly looks = createBuffer(BufferUsage.VERTEX | BufferUsage.COPY_DST);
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
  private capacity = 0;

  constructor(texture: Texture) {
    const { source, uvs } = texture;
    this.geometry = new Geometry({
      attributes: {
        aPlace: { buffer: this.places, format: 'float32x3', stride: 12, offset: 0 },
        aScale: { buffer: this.looks, format: 'float32', stride: 8, offset: 0 },
        aColor: { buffer: this.looks, format: 'unorm8x4', stride: 8, offset: 4 },
        aCorner: { buffer: this.corners, format: 'float32x2', stride: 8, offset: 0 },
      },
      indexBuffer: this.indices,
    });
    this.shader = new Shader({
      glProgram: GlProgram.from({ name: 'sprite-batch', vertex, fragment }),
      resources: { uTexture: source, uniforms: this.group },
    });
    const { x, y, width, height } = boxOf(texture);
    this.group.uniforms.uBox.set([x, y, width, height]);
    this.group.uniforms.uFrame.set([uvs.x0, uvs.y0, uvs.x2, uvs.y2]);
  }

  paint(renderer: WebGLRenderer, batch: SpriteBatch, alpha: number): void {
    const { geometry, shader, state } = this;
    this.upload(batch.quads);
    const { projectionMatrix, resolution } = renderer.globalUniforms.globalUniformData;
    const { uniforms } = this.group;
    uniforms.uMatrix.appendFrom(batch.worldTransform, projectionMatrix);
    uniforms.uGrid = batch.roundPixels ? resolution : NO_GRID;
    uniforms.uAlpha = alpha;
    state.blendMode = batch.groupBlendMode;
    renderer.encoder.draw({ geometry, shader, state, size: batch.quads.count * TRIANGLES.length });
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }

  private upload(quads: Quads): void {
    if (quads.capacity > this.capacity) {
      this.reserve(quads.capacity);
      quads.changedUpTo = quads.capacity;
    }
    this.places.setDataWithSize(quads.places, quads.count * PLACE_WORDS, true);
    if (quads.changedUpTo === 0) return;
    this.looks.setDataWithSize(quads.looks, quads.changedUpTo * LOOK_WORDS, true);
    quads.changedUpTo = 0;
  }

  private reserve(capacity: number): void {
    this.capacity = capacity;
    this.corners.data = new Float32Array(8 * capacity).map((_, i) => CORNERS[i % 8]);
    this.indices.data = new Uint32Array(6 * capacity).map(
      (_, i) => 4 * Math.floor(i / 6) + TRIANGLES[i % 6],
    );
  }
}
