import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { project } from '../../test/playhead';
import { cdCommand } from './shell-command';

const NAMES = [
  'my game',
  '$HOME',
  '`echo no`',
  '$(echo no)',
  'a"b',
  "it's",
  'a\\',
  '-',
  '~',
  'a;b&c',
  '!!',
  '迷路*',
];

test.runIf(process.platform !== 'win32').each(NAMES)('a shell enters the folder %s', (name) => {
  const { path } = project({ [`${name}/here.txt`]: name });
  const script = `${cdCommand(name)} && cat here.txt`;
  expect(execFileSync('sh', ['-c', script], { cwd: path('.'), encoding: 'utf8' })).toBe(name);
});

test.each([
  ['my-game', 'cd my-game'],
  ['C:\\My Games\\hop', 'cd "C:\\My Games\\hop"'],
  ["it's $5", "Set-Location -LiteralPath 'it''s $5'"],
  ['%PATH%', "Set-Location -LiteralPath '%PATH%'"],
])('on Windows the folder %s is entered by %s', (folder, line) => {
  expect(cdCommand(folder, 'win32')).toBe(line);
});
