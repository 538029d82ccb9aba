import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../harness/browsers.js';
import { launchOptions } from '../harness/chromium.js';
import { withWebKit } from './webkit.js';

const viewport = { width: 800, height: 560 };

async function withPageOf(browser, use, options) {
  try {
    return await use(await browser.newPage(options));
  } finally {
    await browser.close();
  }
}

/** Each starts its browser with a new profile, hands `use` a page, and closes it again. */
export const BROWSERS = {
  Chromium: async (use) => withPageOf(await chromium.launch(launchOptions()), use, { viewport }),
  async Firefox(use) {
    const executablePath = findBrowser('firefox');
    if (!executablePath) throw new Error('Not found (on Debian: apt-get install firefox-esr)');
    const options = { browser: 'firefox', executablePath, defaultViewport: viewport };
    return withPageOf(await puppeteer.launch(options), use);
  },
  WebKit: withWebKit,
};
