import { clamp, type Vector } from '@playhead/core';
import {
  Buffer,
  BufferUsage,
  earcut,
  Geometry,
  GlProgram,
  Matrix,
  Shader,
  State,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { FlatShape, FlatShapes } from './flat-shapes';

const vertex = `#version 300 es
in vec2 aPlace;
in vec2 aTintAndAlpha;
uniform mat3 uMatrix;
out vec4 vColor;
void main() {
  gl_Position = vec4((uMatrix * vec3(aPlace, 1.0)).xy, 0.0, 1.0);
  vec3 tint = vec3(ivec3(aTintAndAlpha.x) >> ivec3(16, 8, 0) & 255) / 255.0;
  vColor = vec4(tint, 1.0) * aTintAndAlpha.y;
}`;

const fragment = `#version 300 es
in vec4 vColor;
out vec4 color;
void main() {
  color = vColor;
}`;

/** For each corner: x, y, tint and alpha. */
const WORDS = 4;

/** Draws flat shapes with WebGL, in one call. */
export class TrianglePainter {
  private words = new Float32Array(64 * WORDS);
  private used = 0;
  private color = 0;
  private alpha = 1;
  private readonly buffer = new Buffer({
    data: this.words,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  private readonly geometry = new Geometry({
    attributes: {
      aPlace: { buffer: this.buffer, format: 'float32x2', stride: 4 * WORDS, offset: 0 },
      aTintAndAlpha: { buffer: this.buffer, format: 'float32x2', stride: 4 * WORDS, offset: 8 },
    },
  });
  private readonly group = new UniformGroup({
    uMatrix: { type: 'mat3x3<f32>', value: new Matrix() },
  });
  private readonly shader = new Shader({
    glProgram: GlProgram.from({ name: 'flat-shapes', vertex, fragment }),
    resources: { uniforms: this.group },
  });
  private readonly state = State.for2d();

  paint(renderer: WebGLRenderer, view: FlatShapes, groupAlpha: number): void {
    this.used = 0;
    for (const shape of view.shapes) {
      this.alpha = clamp(groupAlpha * shape.alpha, 0, 1);
      if (shape.lineWidth === undefined) {
        this.fill(shape);
        this.outline(shape);
      } else {
        this.line(shape, shape.lineWidth);
      }
    }
    if (this.used === 0) return;
    const { geometry, shader, state } = this;
    const { projectionMatrix } = renderer.globalUniforms.globalUniformData;
    this.buffer.setDataWithSize(this.words, this.used, true);
    this.group.uniforms.uMatrix.appendFrom(view.worldTransform, projectionMatrix);
    state.blendMode = view.groupBlendMode;
    renderer.encoder.draw({ geometry, shader, state, size: this.used / WORDS });
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }

  private fill({ points, color, isSimple }: FlatShape): void {
    this.color = color;
    if (!isSimple) {
      for (const index of earcut(points.flatMap(({ x, y }) => [x, y]))) this.corner(points[index]);
      return;
    }
    // A zigzag between the two ends of the list.
    for (let first = 0, last = points.length - 1; last - first >= 2; ) {
      this.corner(points[first]);
      this.corner(points[last]);
      this.corner(points[first + last < points.length ? ++first : --last]);
    }
  }

  /** One band whose pieces share their ends, so that a faint line has no darker joints. */
  private line({ points, color }: FlatShape, width: number): void {
    this.color = color;
    let lastX = 0;
    let lastY = 0;
    for (let i = 0; i < points.length; i++) {
      const from = points[Math.max(0, i - 1)];
      const to = points[Math.min(points.length - 1, i + 1)];
      const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1;
      const x = ((to.y - from.y) / length) * (width / 2);
      const y = ((from.x - to.x) / length) * (width / 2);
      if (i > 0) {
        this.corner(from, lastX, lastY);
        this.corner(from, -lastX, -lastY);
        this.corner(points[i], x, y);
        this.corner(from, -lastX, -lastY);
        this.corner(points[i], x, y);
        this.corner(points[i], -x, -y);
      }
      lastX = x;
      lastY = y;
    }
  }

  /** A band along each side, and a wedge that bevels the outside of each clockwise turn. */
  private outline({ points, edge }: FlatShape): void {
    if (!edge || edge.width <= 0) return;
    this.color = edge.color;
    let lastX = 0;
    let lastY = 0;
    // The last side comes first too, only to say how the first corner turns.
    for (let side = -1; side < points.length; side++) {
      const from = points[(side + points.length) % points.length];
      const to = points[(side + 1) % points.length];
      const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
      if (length === 0) continue;
      const x = ((to.y - from.y) / length) * (edge.width / 2);
      const y = ((from.x - to.x) / length) * (edge.width / 2);
      if (side >= 0) {
        this.corner(from);
        this.corner(from, lastX, lastY);
        this.corner(from, x, y);
        this.corner(from, x, y);
        this.corner(to, x, y);
        this.corner(to, -x, -y);
        this.corner(from, x, y);
        this.corner(to, -x, -y);
        this.corner(from, -x, -y);
      }
      lastX = x;
      lastY = y;
    }
  }

  private corner({ x, y }: Vector, offsetX = 0, offsetY = 0): void {
    if (this.used === this.words.length) {
      const larger = new Float32Array(2 * this.used);
      larger.set(this.words);
      this.words = larger;
    }
    const { words, used } = this;
    words[used] = x + offsetX;
    words[used + 1] = y + offsetY;
    words[used + 2] = this.color;
    words[used + 3] = this.alpha;
    this.used += WORDS;
  }
}
