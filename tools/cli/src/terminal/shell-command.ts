/** No shell gives these characters a meaning. */
const PLAIN = /^[\w./-]+$/;

/** In single quotes only the quote itself is special, and in fish the backslash too. */
function forPosix(path: string): string {
  return `cd '${path.replace(/['\\]/g, "'\\$&'")}'`;
}

/** Double quotes suit both of Windows' shells, unless one of them would expand something inside. */
function forWindows(path: string): string {
  if (!/[$`%![\]“”„]/.test(path)) return `cd "${path}"`;
  return `Set-Location -LiteralPath '${path.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** The line that enters a folder, safe to paste whatever the folder's name holds. */
export function cdCommand(folder: string, platform = process.platform): string {
  // `cd` would take these for a flag, or for a place in its history.
  const path = /^[-+]/.test(folder) ? `./${folder}` : folder;
  if (PLAIN.test(path)) return `cd ${path}`;
  return platform === 'win32' ? forWindows(path) : forPosix(path);
}
