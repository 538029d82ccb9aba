import { dirname, normalize } from 'node:path';
import { entryOf } from '../pages/repository';
import { type Declaration, Declarations } from './declarations';
import { signatureOf } from './signature';

/** All that a program can depend on in one package. */
export interface Surface {
  readonly exported: readonly Declaration[];
  /** The types and constants that the exports' signatures lead to, and that are not exported. */
  readonly supporting: readonly Declaration[];
}

export function surfaceOf(name: string): Surface {
  const declarations = new Declarations();
  const exported = declarations.exportsOf(entryOf(name));
  const all = [...exported];
  // The list grows as it is walked, until it has all that a signature leads to.
  for (const declaration of all) {
    // What is passed on from another package has its types there.
    if (!normalize(declaration.node.getSourceFile().fileName).startsWith(dirname(entryOf(name))))
      continue;
    const named = declarations.namedIn(signatureOf(declaration.node), declaration);
    all.push(...named.filter(({ node }) => !all.some((known) => known.node === node)));
  }
  return { exported, supporting: all.slice(exported.length) };
}
