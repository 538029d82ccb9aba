import { extname } from 'node:path';
import { build, mergeConfig, type Plugin, type Rollup } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { NOTICES_FILE } from '../licences/licences';
import { loadAtOnce } from './load-at-once';
import { isOfflineBuild, OFFLINE_DEFINE } from './offline-build';
import { withoutEval } from './without-eval';

const FILE_NAME = 'offline.html';
/** Where Vite's own `build.license` writes by default. */
const VITE_NOTICES = '.vite/license.md';
const ICON_TYPES: Readonly<Record<string, string>> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
};
/** Pixi's optional extras, which the renderer never asks for. A page leaves them unfetched. */
const UNLOADED = /pixi\.js\/lib\/environment-\w+\/(browser|webworker)All\.mjs$/;
/** Pixi's notices to programmers of what is deprecated. They still show on the page. */
const DEPRECATIONS = /^( +)(deprecation\()/gm;

/**
 * Makes `vite build` also write `offline.html` beside the page: the whole game in one file, which
 * plays from a double click. With {@link licences} listed before it, the notices travel inside it.
 */
export function offlineFile(): Plugin[] {
  const apply = isOfflineBuild;
  return [
    buildAgain(),
    { ...loadAtOnce(), apply },
    { ...withoutEval(), apply },
    { ...(viteSingleFile() as Plugin), apply },
    { ...finishFile(), apply },
  ];
}

/** A page is split into chunks and the single file must not be, so each needs a build of its own. */
function buildAgain(): Plugin {
  return {
    name: 'playhead:offline-build',
    apply: (config, env) => !env.isSsrBuild && !isOfflineBuild(config, env),
    buildApp: {
      order: 'post',
      async handler(builder): Promise<void> {
        const { client } = builder.environments;
        if (!client.isBuilt) await builder.build(client);
        await build(mergeConfig(builder.config.inlineConfig, { define: OFFLINE_DEFINE }));
      },
    },
  };
}

function finishFile(): Plugin {
  return {
    name: 'playhead:offline-file',
    enforce: 'post',
    config: () => ({
      define: OFFLINE_DEFINE,
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        // These files describe the page, whose own build has written them.
        sourcemap: false,
        manifest: false,
        ssrManifest: false,
      },
    }),
    outputOptions: (options) => ({ ...options, sourcemap: false }),
    // The inliner calls the icon and the notices "not inlined", just before this takes them in.
    onLog: (level, { plugin }) => level !== 'info' || plugin !== 'vite:singlefile',
    load: { filter: { id: UNLOADED }, order: 'pre', handler: () => 'export {};' },
    transform: {
      filter: { id: /pixi\.js\/lib\//, code: 'deprecation(' },
      handler: (code) => ({ code: code.replace(DEPRECATIONS, '$1/* @__PURE__ */ $2'), map: null }),
    },
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'playhead-offline' }, injectTo: 'head' },
    ],
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const { 'index.html': page, ...others } = bundle;
        if (page?.type !== 'asset') throw new Error(`${FILE_NAME} is made from an index.html`);
        const { license } = this.environment.config.build;
        const notices = [
          NOTICES_FILE,
          (typeof license === 'object' && license.fileName) || VITE_NOTICES,
        ];
        let html = Buffer.from(page.source).toString();
        for (const file of Object.values(others)) {
          const isNotices = file.type === 'asset' && notices.includes(file.fileName);
          html = isNotices ? withNotices(html, file) : withIcon(html, file);
        }
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: 'asset', fileName: FILE_NAME, source: html });
      },
    },
  };
}

function withNotices(html: string, { source }: Rollup.OutputAsset): string {
  const notices = Buffer.from(source).toString();
  return `${html}<!--\n${notices.replace(/--(!?)>/g, '--$1 >')}-->\n`;
}

/** Vite never inlines the icons that a page links to. Any other file that is left over can't go inside. */
function withIcon(html: string, file: Rollup.OutputAsset | Rollup.OutputChunk): string {
  const { fileName } = file;
  const link = `href="./${fileName}"`;
  const type = ICON_TYPES[extname(fileName)];
  if (file.type === 'asset' && type && html.includes(link)) {
    const base64 = Buffer.from(file.source).toString('base64');
    return html.replaceAll(link, `href="data:${type};base64,${base64}"`);
  }
  throw new Error(
    `${FILE_NAME} can't hold ${fileName}. Import it from code; a worker with "?worker&inline".`,
  );
}
