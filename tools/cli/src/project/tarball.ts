import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Installation } from '../program/installation';
import { tell } from '../terminal/output';
import { asJson, readManifest } from './manifest';

function npm(words: string, cwd: string): void {
  const { status, stdout, stderr } = spawnSync(`npm ${words}`, {
    cwd,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`"npm ${words}" failed in ${cwd}:\n${stdout}${stderr}`);
}

/** The running Playhead as a tarball. */
export function packPlayhead({ root, isCheckout }: Installation): Buffer {
  if (isCheckout) {
    tell('Building Playhead from this checkout...');
    npm('run prepare', root);
  }
  const manifest = readManifest(root);
  const copy = mkdtempSync(join(tmpdir(), 'playhead-'));
  try {
    for (const path of manifest.files.filter((name) => existsSync(join(root, name)))) {
      cpSync(join(root, path), join(copy, path), { recursive: true });
    }
    // npm runs `prepare` on packing, and an installed copy has nothing to build from.
    writeFileSync(join(copy, 'package.json'), asJson({ ...manifest, scripts: undefined }));
    npm('pack', copy);
    return readFileSync(join(copy, `${manifest.name}-${manifest.version}.tgz`));
  } finally {
    rmSync(copy, { recursive: true });
  }
}
