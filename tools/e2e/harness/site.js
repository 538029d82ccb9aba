import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { repository } from './serve.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** The site as `npm run build` left it. */
export const builtSite = `${repository}apps/site/dist`;

/** Every game's id, with its about.json. */
export const games = readdirSync(`${repository}apps`)
  .map((id) => ({ id, file: `${repository}apps/${id}/about.json` }))
  .filter(({ file }) => existsSync(file))
  .map(({ id, file }) => ({ id, ...JSON.parse(readFileSync(file, 'utf8')) }));

/** The serious and critical faults that axe-core finds on the page as it now is. */
export async function seriousFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => {
    // Text that is still fading in would be judged too faint.
    for (const animation of document.getAnimations()) animation.cancel();
    return window.axe.run({ resultTypes: ['violations'] });
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}

/** Waits until the service worker of each folder, named from the page, has stored its files. */
export function waitUntilKept(page, folders = ['./']) {
  return page.evaluate(async (scopes) => {
    for (const scope of scopes.map((folder) => new URL(folder, location.href).href)) {
      for (;;) {
        const found = await navigator.serviceWorker.getRegistration(scope);
        if (found?.scope === scope && found.active?.state === 'activated') break;
        await new Promise((again) => setTimeout(again, 50));
      }
    }
  }, folders);
}
