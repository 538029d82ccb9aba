import { expect, test } from 'vitest';
import { bundleCore, CORE_BUDGET } from './size';

test('core, with every export and its dependencies, is within 25 kB gzipped', async () => {
  expect((await bundleCore()).gzipped).toBeLessThanOrEqual(CORE_BUDGET);
});

test('a page that reads no replay carries no schema library, and no plugin it does not name', async () => {
  const { modules } = await bundleCore(['createWorld', 'Position']);
  expect(modules.some((id) => id.includes('bitecs'))).toBe(true);
  expect(modules.filter((id) => /valibot|collision|tiles/.test(id))).toEqual([]);
});
