import type { Baker, TextureSource, TextureSources } from './texture-source';

function isSource(sources: TextureSources): sources is TextureSource<unknown> {
  return 'load' in sources && typeof sources.load === 'function';
}

/** Loads every source side by side. A failure names the texture. */
export function loadTextures(
  all: TextureSources,
  baker: Baker,
  onProgress?: (fraction: number) => void,
): Promise<unknown> {
  let started = 0;
  let finished = 0;

  async function loadOne(source: TextureSource<unknown>, name: string): Promise<unknown> {
    started++;
    let loaded: unknown;
    try {
      loaded = await source.load(baker);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Texture "${name}": ${reason}`, { cause });
    }
    onProgress?.(++finished / started);
    return loaded;
  }

  async function load(sources: TextureSources, name: string): Promise<unknown> {
    if (typeof sources !== 'object' || sources === null) {
      throw new Error(`Texture "${name}" must be made by drawn(), image() or pixels()`);
    }
    if (isSource(sources)) return loadOne(sources, name);
    const entries = Object.entries(sources);
    const loaded = await Promise.all(
      entries.map(([key, inner]) => load(inner, name ? `${name}.${key}` : key)),
    );
    if (Array.isArray(sources)) return loaded;
    return Object.fromEntries(entries.map(([key], index) => [key, loaded[index]]));
  }

  return load(all, '');
}
