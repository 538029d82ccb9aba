import { expect, test } from 'vitest';
import { TITLE_BUDGET, titleSize } from './size';

// These two carry physics. The other games' titles are two thirds of their size.
test.each(['platformer', 'slingshot'])('the title of %s is within its budget', async (id) => {
  expect(await titleSize(id)).toBeLessThanOrEqual(TITLE_BUDGET);
});
