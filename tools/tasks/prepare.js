// Under npx there is nothing to build. A checkout runs its sources, and may have no tsup yet; a
// git URL has just been built, by the `npm install` that npm runs in its clone.
if (process.env.npm_command !== 'exec') {
  const { build } = await import('tsup');
  const { buildDeclarations } = await import('./declarations.js');
  // Standard output is where `npm pack` prints the tarball's name.
  await build({ silent: true });
  await buildDeclarations();
}
