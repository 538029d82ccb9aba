import { afterAll, describe } from 'vitest';
import { testBoards } from '../../../packages/server/test/boards-suite';
import { arcadeHost } from '../../../packages/server/test/serve-arcade';
import { startPostgres } from './processes.js';

const { folder, serve } = arcadeHost();
const postgres = await startPostgres();
afterAll(() => postgres.stop());

describe.each([
  ['PostgreSQL', { database: postgres.url }],
  ['SQLite', { data: folder }],
])('%s', (_, storage) => testBoards(serve, storage, { fuzzedRequests: 1000 }));
