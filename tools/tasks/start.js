import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagesIn, root } from '../config/folders.js';
import { install, pnpm, pnpmBeside, turbo } from './workspace.js';

const [game] = process.argv.slice(2);
const games = packagesIn('apps').filter((name) => name !== 'site');
if (game !== undefined && !games.includes(game)) {
  console.error(`There is no game called "${game}". Choose from: ${games.join(', ')}.`);
  process.exit(2);
}

/** Starts the server for matches and boards, and gives its address. Where it can't start, it has said why. */
async function startServer() {
  const folders = games.map((name) => `apps/${name}`);
  const server = spawn(process.execPath, ['tools/cli/bin.js', 'serve', ...folders], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  const [first] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  server.stdout.pipe(process.stdout);
  const address = String(first).match(/http:\S+/)?.[0];
  console.log(
    address
      ? `Online play and boards are served at ${address}`
      : 'The site will have no online play or boards.',
  );
  return address;
}

install();
if (game === undefined) {
  process.env.VITE_PLAYHEAD_SERVER ??= (await startServer()) ?? '';
  turbo('page --output-logs=errors-only');
  turbo('build --filter @playhead/site --output-logs=errors-only');
  await pnpmBeside('--filter @playhead/site run serve');
  process.exit();
} else {
  pnpm(`--filter @playhead/${game} run dev`);
}
