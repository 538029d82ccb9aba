import { readFileSync } from 'node:fs';
import { packagesIn } from './tools/config/folders.js';

const dependenciesOf = (folder) =>
  Object.keys(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).dependencies ?? {});

/** The root package bundles these folders, and so depends on what they do. */
const bundled = [...packagesIn('packages').map((name) => `packages/${name}`), 'tools/cli'];

export default {
  rules: { cycles: 'error' },
  // Tiled's tilesets end in .tsx too.
  ignore: ['**/*.tsx'],
  workspaces: {
    '.': {
      entry: ['tools/tasks/{install,test-stages}.js'],
      ignoreDependencies: [...new Set(bundled.flatMap(dependenciesOf)), 'turbo'],
    },
    // The benchmark bundles these, to run each in a process of its own.
    'tools/bench': {
      entry: ['src/main.ts', 'src/workloads/{rooms/host,rooms/crowd,boards/player}.ts'],
    },
    // Only the gallery's film needs it.
    'apps/site': { ignoreBinaries: ['ffmpeg'] },
    // It is started by its address.
    'packages/audio': { entry: ['src/worker/sound-worker.ts'] },
    // The command's tests name these games in text.
    'packages/testing': { entry: ['test/planted-bugs.ts'] },
    // The command reads the templates as files.
    'tools/cli': { ignoreDependencies: ['@playhead/templates'] },
    'tools/e2e': {
      entry: [
        'fixtures/*/main.{js,ts}',
        'fixtures/engines/node.ts',
        'profile/frames.js',
        'stored/record.js',
        'install/app/{main,headless}.ts',
      ],
    },
    'tools/manual': {
      entry: ['src/sandbox/runtime.ts'],
      // The manual's examples import these.
      ignoreDependencies: [/^@playhead\//, 'pixi.js', 'pixi-filters'],
    },
    'tools/releases': {
      entry: [
        '*/programs/**/*.ts',
        '2/scenes/picnic.ts',
        'types/misspellings.ts',
        'record/{run.js,main.ts}',
      ],
      ignore: ['*/api/**'],
      // It has turbo build the declarations that the type check reads.
      ignoreDependencies: ['@playhead/ldtk'],
    },
    'tools/templates': { entry: ['games/*/src/{main,index}.ts', '*/vite.config.js'] },
  },
};
