// Turns a release's declarations into claims about today's, for the compiler to check.
//
// An old `World` lacks the members added since, so it can't be handed to today's functions; but no
// program has an old `World`, only the name. So each old type is kept under a new name, and
// the type names in every declaration are bound to today's. Each claim is then about one declaration alone.

import ts from 'typescript';

const OLD = 'Released_';

function parse(text) {
  return ts.createSourceFile('index.d.ts', text, ts.ScriptTarget.Latest, true);
}

function exportsOf(file) {
  const lists = file.statements.filter(ts.isExportDeclaration);
  return lists.flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
}

function nameOf(node) {
  return ts.isVariableStatement(node) ? node.declarationList.declarations[0].name : node.name;
}

/** A declaration's text, with its methods as properties, whose parameters are compared strictly. */
function strictText(node, renamed) {
  if (node === renamed) return OLD + node.text;
  if (ts.isObjectBindingPattern(node)) return `_${node.pos}`;
  if (ts.isPropertyDeclaration(node) && /^(#|private )/.test(node.getText())) return '';
  const parts = node.getChildren().map((child) => strictText(child, renamed));
  if (ts.isMethodSignature(node)) {
    parts[parts.lastIndexOf(':')] = '=>';
    parts.splice(node.questionToken ? 2 : 1, 0, ':');
  }
  return parts.length > 0 ? parts.join(' ') : node.getText();
}

/** Type arguments that fit a generic type: each parameter's default, or else its constraint. */
function argumentsFor({ typeParameters }) {
  const list = typeParameters?.map((one) => (one.default ?? one.constraint)?.getText() ?? 'object');
  return list ? `<${list}>` : '';
}

/** A value keeps its own name, so that `typeof` finds the released one. */
function valueClaims(node, specifier) {
  const name = nameOf(node).text;
  return [
    `import { ${name} as Today_${name} } from '${specifier}';`,
    strictText(node),
    `Today_${name} satisfies typeof ${name};`,
  ];
}

function typeClaims(node, specifier, { madeByPlayhead, writtenByPrograms }) {
  const name = node.name.text;
  const [now, old] = [name, OLD + name].map((type) => type + argumentsFor(node));
  const isOnlyWritten = writtenByPrograms.includes(name) || /\wOptions$/.test(name);
  return [
    `import type { ${name} } from '${specifier}';`,
    strictText(node, node.name),
    isOnlyWritten ? '' : `(value: ${now}): ${old} => value;`,
    madeByPlayhead.includes(name) ? '' : `(value: ${old}): ${now} => value;`,
  ];
}

/** A module that compiles only if `specifier`, declared by `todayText`, can stand in for the release. */
export function writeClaims(specifier, releasedText, todayText, directions) {
  const released = parse(releasedText);
  const bound = new Set([...exportsOf(released), ...exportsOf(parse(todayText))]);
  const lines = released.statements
    .filter((node) => !ts.isExportDeclaration(node))
    .flatMap((node) => {
      if (!bound.has(nameOf(node)?.text)) return strictText(node);
      const isValue = ts.isFunctionDeclaration(node) || ts.isVariableStatement(node);
      return isValue ? valueClaims(node, specifier) : typeClaims(node, specifier, directions);
    });
  // Each overload of a function brings the same import.
  return `${[...new Set(lines)].join('\n')}\n`;
}
