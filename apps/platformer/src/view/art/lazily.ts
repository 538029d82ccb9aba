import type { TextureSource } from '@playhead/render';

/** Paints a source at once. It must be one that fetches nothing. */
export type Paint = <Art>(source: TextureSource<Art>) => Art;

/** Art that is painted when it is first asked for, so that the title needn't wait for it. */
export function lazily<T>(make: (paint: Paint) => T): TextureSource<() => T> {
  return {
    load(baker): () => T {
      let made: T | undefined;
      function paint<Art>(source: TextureSource<Art>): Art {
        const texture = source.load(baker);
        if (texture instanceof Promise) throw new Error('Art that is fetched cannot be lazy');
        return texture;
      }
      return () => {
        made ??= make(paint);
        return made;
      };
    },
  };
}
