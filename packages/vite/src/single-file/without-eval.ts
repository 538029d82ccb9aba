import type { Plugin } from 'vite';

/** For each of Pixi's modules that write code to `eval`: what it exports, and its stand-in that doesn't. */
const STAND_INS: Readonly<Record<string, readonly [name: string, file: string, from: string]>> = {
  GenerateShaderSyncCode: [
    'generateShaderSyncCode',
    'shader/generateShaderSyncPolyfill',
    'generateShaderSyncPolyfill',
  ],
  generateUniformsSync: [
    'generateUniformsSync',
    'uniforms/generateUniformsSyncPolyfill',
    'generateUniformsSyncPolyfill',
  ],
  createUboSyncSTD40: [
    'createUboSyncFunctionSTD40',
    'ubo/generateUboSyncPolyfill',
    'generateUboSyncPolyfillSTD40',
  ],
  createUboSyncFunctionWGSL: [
    'createUboSyncFunctionWGSL',
    'ubo/generateUboSyncPolyfill',
    'generateUboSyncPolyfillWGSL',
  ],
  generateParticleUpdateFunction: [
    'generateParticleUpdateFunction',
    'particle/generateParticleUpdatePolyfill',
    'generateParticleUpdatePolyfill',
  ],
};

const EVALUATOR = new RegExp(`pixi\\.js/lib/(.*/)(${Object.keys(STAND_INS).join('|')})\\.mjs$`);
/** Patches that the stand-ins make needless, and that would keep classes which few games use. */
const PATCHES = /Object\.assign\((?:GpuUboSystem|ParticleBuffer)\.prototype, \{[^}]*\}\);/g;

/**
 * The renderer has Pixi do without `eval`, but Pixi then carries both ways of working. This puts the
 * one in place of the other, which saves the single file some 4 kB.
 */
export function withoutEval(): Plugin {
  return {
    name: 'playhead:without-eval',
    enforce: 'pre',
    load: {
      filter: { id: EVALUATOR },
      handler(id): string {
        const [, folder, module] = EVALUATOR.exec(id) as RegExpExecArray;
        const [name, file, from] = STAND_INS[module];
        const lib = folder.replace(/[^/]+/g, '..');
        return `export { ${from} as ${name} } from '${lib}unsafe-eval/${file}.mjs';`;
      },
    },
    transform: {
      filter: { id: /pixi\.js\/lib\/unsafe-eval\/init\.mjs$/ },
      handler: (code) => ({ code: code.replace(PATCHES, ''), map: null }),
    },
  };
}
