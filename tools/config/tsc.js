// Types are checked by TypeScript 7, which is several times faster. The root's TypeScript 6 stays
// for what needs the compiler's JavaScript API: tsup's declarations and the manual's reference.
await import(new URL('bin/tsc', import.meta.resolve('typescript/package.json')).href);
