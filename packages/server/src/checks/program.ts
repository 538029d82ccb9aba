// What a checker's process runs. It is text so that it goes wherever this file is bundled.

/** The descriptor on which a checker says which cap it has passed, just before it ends itself. */
export const LAST_WORD = 4;

/** A thread of its own, which still runs while a game is in an endless loop. */
const WATCHDOG = `
const { deadline, bytes, parent } = require('node:worker_threads').workerData;
function stop(cap) {
  try {
    require('node:fs').writeSync(${LAST_WORD}, cap);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
setInterval(() => {
  const { user, system } = process.cpuUsage();
  if (user + system > deadline[0]) stop('time');
  // Node's own limit on the heap doesn't count typed arrays.
  if (process.memoryUsage.rss() > bytes) stop('memory');
  if (process.ppid !== parent) stop('orphan');
}, 50);
`;

/** Its arguments are the caps, in seconds and megabytes, and the id of the server's process. */
export const PROGRAM = `
const [seconds, megabytes, parent] = process.argv.slice(1).map(Number);
const deadline = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
const workerData = { deadline, bytes: megabytes * 2 ** 20, parent };
const { Worker } = require('node:worker_threads');
new Worker(${JSON.stringify(WATCHDOG)}, { eval: true, workerData, execArgv: [] });

const modules = new Map();
process.on('disconnect', () => process.exit());
process.on('message', async ({ id, url, replay }) => {
  try {
    if (url) modules.set(id, await import(url));
    const { game, scoreRun } = modules.get(id);
    if (game?.id !== id || !scoreRun) throw new Error('Its module must export "game" and "scoreRun"');
    const { user, system } = process.cpuUsage();
    deadline[0] = user + system + seconds * 1e6;
    const result = scoreRun(game, replay);
    deadline[0] = Infinity;
    process.send({ result });
  } catch (error) {
    process.send({ failure: String(error).slice(0, 500) });
  }
});
`;
