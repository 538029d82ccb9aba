import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Installation } from '../program/installation';
import { showStep } from '../terminal/step';
import { asJson, readManifest } from './manifest';

function npm(words: string, cwd: string): Promise<void> {
  return new Promise((resolve, reject) => {
    exec(`npm ${words}`, { cwd }, (error, stdout, stderr) => {
      if (error) reject(new Error(`"npm ${words}" failed in ${cwd}:\n${stdout}${stderr}`));
      else resolve();
    });
  });
}

/** The running Playhead as a tarball. */
export async function packPlayhead({ root, isCheckout }: Installation): Promise<Buffer> {
  if (isCheckout) {
    await showStep('Building Playhead from this checkout', () => npm('run prepare', root));
  }
  const manifest = readManifest(root);
  const copy = mkdtempSync(join(tmpdir(), 'playhead-'));
  try {
    for (const path of manifest.files.filter((name) => existsSync(join(root, name)))) {
      cpSync(join(root, path), join(copy, path), { recursive: true });
    }
    // npm runs `prepare` on packing, and an installed copy has nothing to build from.
    writeFileSync(join(copy, 'package.json'), asJson({ ...manifest, scripts: undefined }));
    await showStep('Packing Playhead for the game to carry', () => npm('pack', copy));
    return readFileSync(join(copy, `${manifest.name}-${manifest.version}.tgz`));
  } finally {
    rmSync(copy, { recursive: true });
  }
}
