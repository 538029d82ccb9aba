import { test as base, expect } from '@playwright/test';
import { servePage } from './serve.js';

export * from './play.js';
export * from './serve.js';
export { expect };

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

/** Builds and serves a page for the tests of the calling file. Its `url` is set once they run. */
export function usePage(folder, options) {
  const served = { url: '' };
  let server;
  test.beforeAll(async () => {
    server = await servePage(folder, options);
    served.url = server.url;
  });
  test.afterAll(() => server?.close());
  return served;
}
