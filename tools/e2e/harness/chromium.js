import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first: with no browser window to build, it opens a page in half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

/** The path of the first of these programs that is on `PATH`. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path in `CHROMIUM`, or else of the first Chromium on `PATH`. */
export function findChromium() {
  return process.env.CHROMIUM || findOnPath(...NAMES);
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--enable-unsafe-swiftshader',
      // Where there is no GPU these would run on an emulated one, at a fraction of the speed.
      '--disable-accelerated-2d-canvas',
      '--disable-gpu-compositing',
    ],
  };
}
