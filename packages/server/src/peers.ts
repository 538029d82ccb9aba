/** Loads code whose packages only those who run a server install. */
export async function importPeer<T>(packages: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (cause) {
    if (!/MODULE_NOT_FOUND/.test(String((cause as { code?: string }).code))) throw cause;
    throw new Error(`The server needs more packages: npm install ${packages}`, { cause });
  }
}
