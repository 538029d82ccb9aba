import { vi } from 'vitest';

// PixiJS reads the user agent as it loads, and Node has a `navigator` only from version 21.
vi.stubGlobal('navigator', { userAgent: '' });
