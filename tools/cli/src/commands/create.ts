import { resolve } from 'node:path';
import { Option } from 'commander';
import { EXIT, type ExitCode } from '../program/exit';
import type { Subcommand } from '../program/subcommand';
import { checkEmpty, writeFolder } from '../project/folder';
import { standaloneProject } from '../project/standalone';
import { TEMPLATES } from '../project/template';
import { repositoryOf, workspaceProject } from '../project/workspace';
import { print } from '../terminal/output';

export const create: Subcommand = {
  name: 'create',
  declare: (command) =>
    command
      .description('Writes a new game that installs, starts, tests and builds with npm')
      .argument('<dir>', 'a new or empty folder, which also names the game')
      .addOption(
        new Option('--template <name>', 'the game to start from')
          .choices(TEMPLATES)
          .default(TEMPLATES[0]),
      ),

  async run(command, installation): Promise<ExitCode> {
    const { template } = command.opts<{ template: string }>();
    const folder = resolve(command.args[0]);
    checkEmpty(folder);
    const repository = repositoryOf(folder);
    const { files, nextSteps } = repository
      ? workspaceProject(folder, template, installation, repository)
      : await standaloneProject(folder, template, installation);
    writeFolder(folder, files);
    print(`Made a game from the ${template} template in ${folder}. To play it:\n`);
    for (const step of nextSteps) print(`  ${step}`);
    return EXIT.ok;
  },
};
