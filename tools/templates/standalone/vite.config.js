import {
  compileEarly,
  hotReload,
  licences,
  matchServer,
  offlineFile,
  systemNames,
  trimLdtk,
} from 'playhead/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let the page run from any sub-path.
  base: './',
  plugins: [
    hotReload(),
    systemNames(),
    compileEarly(),
    trimLdtk(),
    licences(),
    offlineFile(),
    matchServer(),
  ],
  build: { chunkSizeWarningLimit: 1000 },
});
