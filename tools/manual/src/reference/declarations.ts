import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { entryOf } from '../pages/repository';
import { isInternal } from './signature';

/** A top-level declaration, by the name that it was asked for. */
export interface Declaration {
  readonly name: string;
  readonly node: ts.Statement;
}

function declares(node: ts.Statement, name: string): boolean {
  const named: readonly ts.Node[] = ts.isVariableStatement(node)
    ? node.declarationList.declarations
    : [node];
  return named.some((one) => ts.getNameOfDeclaration(one as ts.Declaration)?.getText() === name);
}

type Specifier = ts.ImportSpecifier | ts.ExportSpecifier;

/** The file behind a statement's `from`. Another package counts only where its names are passed on. */
function fileOf(node: ts.Statement, from: string): string | undefined {
  if (from.startsWith('.')) return join(dirname(node.getSourceFile().fileName), `${from}.ts`);
  const name = /^@playhead\/(\w+)$/.exec(from)?.[1];
  return name && ts.isExportDeclaration(node) ? entryOf(name) : undefined;
}

/** The names that a statement takes from another file, and that file. */
function takenBy(node: ts.Statement): { file: string; names: readonly Specifier[] } | undefined {
  if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node)) return undefined;
  const from = node.moduleSpecifier;
  const list = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : node.exportClause;
  const file = from && ts.isStringLiteral(from) && fileOf(node, from.text);
  if (!file) return undefined;
  return { file, names: list && 'elements' in list ? list.elements : [] };
}

/** Finds a package's declarations by parsing alone, which takes a tenth of a type check's time. */
export class Declarations {
  private readonly sources = new Map<string, ts.SourceFile>();

  /** What an entry file exports: to programs, or else to Playhead's other packages alone. */
  exportsOf(entry: string, { internal = false } = {}): Declaration[] {
    return this.parse(entry)
      .statements.filter((node) => isInternal(node) === internal)
      .flatMap((node) => takenBy(node)?.names ?? [])
      .map(({ name: { text: name } }) => {
        const node = this.find(entry, name);
        if (!node) throw new Error(`${entry} exports ${name}, whose declaration was not found`);
        return { name, node };
      });
  }

  /** The package's own interfaces, type aliases and CONSTANTS that a signature names, and what it takes `typeof`. */
  namedIn(signature: string, { node: user }: Declaration): Declaration[] {
    const code = signature.replace(/\/\*[\s\S]*?\*\//g, '');
    const queried: readonly string[] = code.match(/(?<=\btypeof )\w+/g) ?? [];
    return [...new Set([...(code.match(/\b[A-Z]\w+/g) ?? []), ...queried])].flatMap((name) => {
      const node = this.find(user.getSourceFile().fileName, name);
      if (!node) return [];
      const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
      return isType || name === name.toUpperCase() || queried.includes(name)
        ? [{ name, node }]
        : [];
    });
  }

  private find(file: string, name: string): ts.Statement | undefined {
    for (const node of this.parse(file).statements) {
      if (declares(node, name)) return node;
      const taken = takenBy(node);
      const match = taken?.names.find((specifier) => specifier.name.text === name);
      if (taken && match) return this.find(taken.file, (match.propertyName ?? match.name).text);
    }
    return undefined;
  }

  private parse(file: string): ts.SourceFile {
    const source =
      this.sources.get(file) ??
      ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
    this.sources.set(file, source);
    return source;
  }
}
