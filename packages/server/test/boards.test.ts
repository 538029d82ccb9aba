import { casesOf } from '../../testing/test/mutations';
import { testBoards } from './boards-suite';
import { arcadeHost } from './serve-arcade';

const { folder, serve } = arcadeHost();

// `npm run test:slow` runs the same tests on PostgreSQL, and fuzzes both for longer.
testBoards(serve, { data: folder }, { fuzzedRequests: casesOf(120) });
