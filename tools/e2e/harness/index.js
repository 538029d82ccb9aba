import { test as base, expect } from '@playwright/test';
import { serveFixture, serveFolder } from './serve.js';
import { restBetweenFrames, turnMusicDown } from './spare.js';

export * from './menus.js';
export * from './play.js';
export * from './serve.js';
export { expect, restBetweenFrames, turnMusicDown };

/** Playwright's `test`, failing on any console error or uncaught exception. */
export const test = base.extend({
  /** The errors so far. A test that expects one checks it and takes it out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      context.on('weberror', (event) => errors.push(String(event.error().stack)));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

function useServer(start) {
  const served = { url: '' };
  let server;
  test.beforeAll(async () => {
    server = await start();
    served.url = server.url;
  });
  test.afterAll(() => server?.close());
  return served;
}

/** Builds and serves a fixture for the tests of the calling file. Its `url` is set once they run. */
export function usePage(folder, options) {
  return useServer(() => {
    const { project, workerIndex } = test.info();
    return serveFixture(folder, `${project.outputDir}/fixtures-${workerIndex}`, options);
  });
}

/** The same for a folder as `npm run build` left it. */
export function useBuilt(folder) {
  return useServer(() => serveFolder(folder));
}

/** Serves a game's built page, to be played at an easy pace and with no music. */
export function useGame(id) {
  test.beforeEach(async ({ page }) => {
    await restBetweenFrames(page);
    await turnMusicDown(page, id);
  });
  return useBuilt(`apps/${id}/page`);
}
