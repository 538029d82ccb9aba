import { findBrowser } from './browsers.js';

/** The path in `CHROMIUM`, or else of an installed Chromium, Chrome or Edge. */
export function findChromium() {
  return process.env.CHROMIUM || findBrowser('chromium');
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
