import { afterAll, vi } from 'vitest';

// The next file in this worker may be another package's.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
