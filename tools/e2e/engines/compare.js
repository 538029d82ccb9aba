// Passes every game's replays and saves among four JavaScript engines: `npm run test:engines`.

import { servePage } from '../harness/serve.js';
import { BROWSERS } from './browsers.js';
import { differences, FIXTURE, prepareRuns } from './exchange.js';

// No run is longer than a minute, so every save is played to the end.
const { inNode, inBrowser } = await prepareRuns({ runSeconds: 60, savedSeconds: 60 });

const server = await servePage(FIXTURE);

async function playIn(page) {
  await page.goto(server.url);
  return inBrowser((expression) => page.evaluate(expression));
}

const engines = [
  ['Node', inNode],
  ...Object.entries(BROWSERS).map(([name, withPage]) => [name, () => withPage(playIn)]),
];
for (const [name, play] of engines) {
  console.log(name);
  try {
    for (const run of await play()) {
      const faults = differences(run);
      const { length } = run.checks;
      console.log(
        `  ${run.game.padEnd(12)}engine ${run.engine}  ${length - faults.length} of ${length} hashes agree`,
      );
      for (const fault of faults) console.error(`    ${fault}`);
      if (faults.length > 0) process.exitCode = 1;
    }
  } catch (error) {
    console.error(`  ${error.message}`);
    process.exitCode = 1;
  }
}
await server.close();
