// Types are checked by TypeScript 7, which is several times faster. The root's TypeScript 6 stays
// for what needs the compiler's JavaScript API: tsup's declarations and the manual's reference.

// Turbo runs projects side by side, and several checkers in one would repeat each other's work.
process.argv.push('--checkers', '1');
await import(new URL('bin/tsc', import.meta.resolve('typescript/package.json')).href);
