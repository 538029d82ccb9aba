import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium, launchOptions } from '../../../e2e/harness/chromium.js';
import { servePage } from '../../../e2e/harness/serve.js';

/** With these a page's clock has steps of 5 µs, not 100. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** One Chromium, and the built pages that it measures. */
export class Lab {
  #browser: Browser | undefined;
  readonly #servers = new Map<string, Awaited<ReturnType<typeof servePage>>>();

  /** Opens a folder's page in a process of its own, so that none pays for another's garbage. */
  async open(folder = 'tools/bench', query = ''): Promise<Page> {
    const browser = await this.browser();
    const server = this.#servers.get(folder) ?? (await servePage(folder, { headers: ISOLATED }));
    this.#servers.set(folder, server);
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    await page.goto(server.url + query);
    return page;
  }

  async browser(): Promise<Browser> {
    if (!findChromium()) {
      throw new Error('No Chromium was found: put one on PATH, or its path in CHROMIUM');
    }
    this.#browser ??= await chromium.launch(launchOptions());
    return this.#browser;
  }

  async close(): Promise<void> {
    await this.#browser?.close();
    for (const server of this.#servers.values()) await server.close();
  }
}
