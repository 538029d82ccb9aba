import { packagesIn } from '../config/folders.js';
import { install, pnpm, turbo } from './workspace.js';

const [game] = process.argv.slice(2);
const games = packagesIn('apps').filter((name) => name !== 'site');
if (game !== undefined && !games.includes(game)) {
  console.error(`There is no game called "${game}". Choose from: ${games.join(', ')}.`);
  process.exit(2);
}

install();
if (game === undefined) {
  turbo('page --output-logs=errors-only');
  turbo('build --filter @playhead/site --output-logs=errors-only');
  pnpm('--filter @playhead/site run serve');
} else {
  pnpm(`--filter @playhead/${game} run dev`);
}
