import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../harness/browsers.js';

/** Looks for a browser on a pretend machine that has only these files. */
function find(browser, ...files) {
  const disk = mkdtempSync(join(tmpdir(), 'playhead-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(disk, { recursive: true });
  });
  for (const path of files.map((file) => join(disk, file))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  }
  for (const name of ['PATH', 'ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA']) {
    vi.stubEnv(name, join(disk, name));
  }
  const found = findBrowser(browser, [join(disk, 'Applications')]);
  return found?.slice(disk.length + 1).replaceAll('\\', '/');
}

test.each([
  ['chromium', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['chromium', 'ProgramFiles/Google/Chrome/Application/chrome.exe'],
  ['chromium', 'LOCALAPPDATA/Google/Chrome/Application/chrome.exe'],
  ['chromium', 'ProgramFiles(x86)/Microsoft/Edge/Application/msedge.exe'],
  ['chromium', 'PATH/google-chrome-stable'],
  ['firefox', 'Applications/Firefox.app/Contents/MacOS/firefox'],
  ['firefox', 'ProgramFiles/Mozilla Firefox/firefox.exe'],
])('%s is found at %s', (browser, file) => {
  expect(find(browser, file)).toBe(file);
});

test('the headless shell is preferred, and one browser is not taken for another', () => {
  const shell = 'PATH/chromium-headless-shell';
  expect(find('chromium', 'PATH/chromium', shell)).toBe(shell);
  expect(find('chromium', 'PATH/firefox')).toBeUndefined();
});
