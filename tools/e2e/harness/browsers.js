import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Each browser's names on `PATH`, and where its installers put it on macOS and Windows. */
const BROWSERS = {
  chromium: {
    // The headless shell comes first: with no window to build, it opens a page in half the time.
    names: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome.exe',
    ],
    mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `${name}.app/Contents/MacOS/${name}`,
    ),
    windows: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  },
  firefox: {
    names: ['firefox-esr', 'firefox', 'firefox.exe'],
    mac: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  },
};

function findIn(folders, files) {
  return files
    .flatMap((file) => folders.filter(Boolean).map((folder) => join(folder, file)))
    .find(existsSync);
}

/** The path of the first of these programs that is on `PATH`. */
export function findOnPath(...names) {
  return findIn(process.env.PATH?.split(delimiter) ?? [], names);
}

/** The path of `'chromium'` or `'firefox'`, on `PATH` or in its usual place. */
export function findBrowser(
  browser,
  applications = ['/Applications', join(homedir(), 'Applications')],
) {
  const { names, mac, windows } = BROWSERS[browser];
  const programs = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].map(
    (name) => process.env[name],
  );
  return findOnPath(...names) ?? findIn(applications, mac) ?? findIn(programs, windows);
}
