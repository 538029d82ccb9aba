// The stages of `npm test`, overlapped to keep two cores busy. pnpm puts their commands on `PATH`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

process.env.SKIP_SLOW_TESTS = 'true';

const turbo = (words) => `turbo run ${words} --output-logs=errors-only`;
const results = [];

/** Gives whether the stage passed. One `inBackground` takes only the time that the others leave. */
async function stage(name, command, { inBackground = false } = {}) {
  const start = performance.now();
  const child = spawn(command, { shell: true, stdio: 'inherit' });
  if (inBackground) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const [code] = await once(child, 'exit');
  results.push({ name, hasPassed: code === 0, seconds: (performance.now() - start) / 1000 });
  return code === 0;
}

async function buildSite() {
  return (
    (await stage('Pages', turbo('page --concurrency 1'))) &&
    stage('Site', turbo('build --filter @playhead/site'))
  );
}

async function test(site) {
  const passed = await Promise.all([stage('Tests in Node', 'vitest run'), site]);
  if (passed.every(Boolean))
    await stage('Tests in Chromium', 'pnpm --filter @playhead/e2e run e2e');
}

async function checkTypesAndBuild() {
  await stage('Types', turbo('typecheck --concurrency 2'), { inBackground: true });
  await stage('Builds', turbo('build --filter=!@playhead/site --concurrency 2'), {
    inBackground: true,
  });
}

const site = buildSite();
if (await stage('Lint', 'pnpm run lint')) await Promise.all([test(site), checkTypesAndBuild()]);
await site;

console.log();
for (const { name, hasPassed, seconds } of results) {
  console.log(
    `${hasPassed ? 'passed' : 'FAILED'}  ${name.padEnd(20)}${seconds.toFixed(0).padStart(4)} s`,
  );
  if (!hasPassed) process.exitCode = 1;
}
