import { defaultFilterVert, Filter, GlProgram, UniformGroup } from 'pixi.js';

/** A shader's inputs by name: a number is a `float`, and a list of two to four a `vec2` to `vec4`. */
export type Uniforms = Record<string, number | number[]>;

/** A game's own shader. */
export interface ShaderFilterOptions<Values extends Uniforms = Uniforms> {
  /**
   * GLSL ES 3.00 that defines `vec4 shade(vec2 at)`: the premultiplied colour at a point of the filtered
   * area, from 0 to 1 each way. It can read `picture(at)`, the area's `size()`, and its uniforms.
   */
  readonly fragment: string;
  /** They are declared for the shader, with these first values. */
  readonly uniforms?: Values;
  /** How far the effect reaches beyond what is filtered, in view units; 0 by default. */
  readonly padding?: number;
}

/** A filter whose `uniforms` may be changed at any time. */
export type ShaderFilter<Values extends Uniforms = Uniforms> = Filter & {
  readonly uniforms: Values;
};

/** Pixi draws into part of a larger texture, which these hide from the shader. */
const PRELUDE = `#version 300 es
precision highp float;
in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform vec4 uInputSize;
uniform vec4 uInputClamp;
uniform vec4 uOutputFrame;
vec2 size() { return uOutputFrame.zw; }
vec4 picture(vec2 at) {
  return texture(uTexture, clamp(at * size() * uInputSize.zw, uInputClamp.xy, uInputClamp.zw));
}`;

const MAIN = 'void main() { finalColor = shade(vTextureCoord * uInputSize.xy / size()); }';

const TYPES = ['f32', 'vec2<f32>', 'vec3<f32>', 'vec4<f32>'] as const;

function lengthOf(name: string, value: number | number[]): number {
  if (typeof value === 'number') return 1;
  if (value.length >= 2 && value.length <= 4) return value.length;
  throw new Error(`The uniform "${name}" must be a number, or a list of two to four numbers`);
}

/** Makes a filter, for `addFilter`, from one function of GLSL. */
export function shaderFilter<Values extends Uniforms>({
  fragment,
  uniforms,
  padding = 0,
}: ShaderFilterOptions<Values>): ShaderFilter<Values> {
  if (!/\bshade\s*\(/.test(fragment)) {
    throw new Error('A shader\'s "fragment" must define vec4 shade(vec2 at)');
  }
  const inputs = Object.entries<Uniforms[string]>(uniforms ?? {}).map(([name, value]) => ({
    name,
    value,
    length: lengthOf(name, value),
  }));
  const declarations = inputs.map(
    ({ name, length }) => `uniform ${length === 1 ? 'float' : `vec${length}`} ${name};`,
  );
  const group = new UniformGroup(
    Object.fromEntries(
      inputs.map(({ name, value, length }) => [name, { value, type: TYPES[length - 1] }]),
    ),
  );
  const glProgram = GlProgram.from({
    name: 'shader-filter',
    vertex: defaultFilterVert,
    // The directive makes the compiler count lines as the game's author does.
    fragment: [PRELUDE, ...declarations, '#line 1', fragment, MAIN].join('\n'),
  });
  const filter = new Filter({ glProgram, resources: { group }, padding, resolution: 'inherit' });
  return Object.assign(filter, { uniforms: group.uniforms as Values });
}
