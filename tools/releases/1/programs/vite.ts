import { hotReload, licences, offlineFile, systemNames } from '@playhead/vite';
import { createBuilder, defineConfig } from 'vite';

const config = defineConfig({
  base: './',
  plugins: [hotReload(), systemNames(), licences({ own: 'Ours' }), offlineFile()],
});

/** Builds the page that is in `root`. */
export async function run(root: string): Promise<void> {
  const builder = await createBuilder({ ...config, root, configFile: false, logLevel: 'error' });
  await builder.buildApp();
}
