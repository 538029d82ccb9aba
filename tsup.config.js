import { readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

// The root package holds every package as a subpath. Splitting keeps one copy of core among them.
export default defineConfig({
  entry: Object.fromEntries(
    readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`]),
  ),
  format: 'esm',
  splitting: true,
  dts: true,
  clean: true,
});
