import { differences, FIXTURE, prepareRuns } from '../engines/exchange.js';
import { expect, test, usePage } from '../harness/index.js';

const site = usePage(FIXTURE);

test("each game's replays and saves, old and new, pass between Node and Chromium", async ({
  page,
}) => {
  test.slow();
  const { inNode, inBrowser } = await prepareRuns({ runSeconds: 10, savedSeconds: 1 });
  await page.goto(site.url);
  const runs = await inBrowser((expression) => page.evaluate(expression));
  const isNew = ({ engine }) => engine > 1;
  expect(runs.filter(isNew).length).toBeGreaterThanOrEqual(5);
  expect(runs.filter((run) => !isNew(run)).length).toBeGreaterThanOrEqual(5);
  expect([...inNode(), ...runs].flatMap(differences)).toEqual([]);
});
