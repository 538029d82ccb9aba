import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of one of the second release's samples. */
export const sampleFile = (name) => fileURLToPath(new URL(`../2/${name}`, import.meta.url));

export const sampleText = (name) => readFileSync(sampleFile(name), 'utf8');

export const samplesIn = (folder) =>
  readdirSync(sampleFile(folder)).filter((file) => /^\w.*\.(json|save)$/.test(file));

export const apps = Object.values(
  import.meta.glob('../../../apps/{asteroids,bacteria,platformer,runner,slingshot}/src/index.ts', {
    eager: true,
  }),
);
