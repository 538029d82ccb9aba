import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Each command's required arguments, and its flags with their choices and defaults. */
function promisesIn(help) {
  return help.split(/^Usage: playhead /m).flatMap((page) => {
    const command = page
      .split('\n')[0]
      .replace(/ ?\[.*?\]/g, '')
      .replace(/<.*?>/g, '<>');
    const flags = page.split(/\n {2}(?=\S)|\n\n/).filter((entry) => entry.startsWith('-'));
    return [
      command,
      ...flags.flatMap((entry) => {
        const [flag, ...words] = entry.split(/\s{2,}/);
        const notes = words.join(' ').match(/"\w+"|default: [^\s,)]+/g) ?? [];
        return ['', ...notes].map((note) => `${command} ${flag.replace(/<.*>/, '<>')} ${note}`);
      }),
    ];
  });
}

// The command's own tests hold `api/command.txt` to what `--help` prints.
test.each([1, 2])('every command, flag, choice and default of release %i is there', (release) => {
  const released = promisesIn(read(`../${release}/api/command.txt`));
  const today = promisesIn(read('../../../api/command.txt'));
  expect(released).toContain('create <> --template <> "platformer"');
  expect(released).toContain('fuzz <> --seeds <> default: 50');
  expect(released.filter((promise) => !today.includes(promise))).toEqual([]);
});

test.each([1, 2])('every package of release %i is still a subpath of the single one', (release) => {
  const { exports } = JSON.parse(read('../../../package.json'));
  const files = readdirSync(new URL(`../${release}/api`, import.meta.url));
  for (const name of files.flatMap((file) => file.match(/^\w+(?=\.d\.ts$)/) ?? [])) {
    expect(exports[name === 'core' ? '.' : `./${name}`]).toBe(`./dist/${name}.js`);
  }
});
