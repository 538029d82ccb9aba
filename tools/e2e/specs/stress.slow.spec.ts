import { expect, restBetweenFrames, test, useBuilt } from '../harness/index.js';

const site = useBuilt('tools/stress/page');

test('the stress page times its sprites, and rewinds to the very same picture', async ({
  page,
}) => {
  await restBetweenFrames(page);
  await page.goto(site.url);
  await expect(page.locator('#count')).toHaveText(/^(3|10),000$/);
  const time = page.getByRole('slider', { name: 'Time' });
  const reach = async (tick) => {
    await time.fill(String(tick));
    await expect(page.locator('#clock')).toHaveText(`${(tick / 60).toFixed(2)} s`);
    return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  };

  await page.getByRole('slider', { name: 'Sprites' }).press('Home');
  await expect(page.locator('#count')).toHaveText('1,000');
  await expect.poll(async () => Number(await time.getAttribute('max'))).toBeGreaterThan(40);
  for (const id of ['#tick', '#drawing', '#frame'])
    await expect(page.locator(id)).toHaveText(/\d ms/);
  const picture = await reach(30);

  await page.getByRole('button', { name: 'Rewind' }).click();
  await expect(page.locator('#clock')).toHaveText('0.00 s');
  expect(await reach(10)).not.toBe(picture);
  expect(await reach(30)).toBe(picture);

  await page.getByRole('slider', { name: 'Sprites' }).press('End');
  await expect(page.locator('#count')).toHaveText('100,000');
  await expect(page.locator('#contacts')).toHaveText(/\d,\d{3}/);
});
