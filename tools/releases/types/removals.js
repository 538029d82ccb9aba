// The compiler lets an option, a parameter or a choice vanish unremarked, because code that passes
// more than is asked for still fits. This finds those by name.

import ts from 'typescript';

/** Generic types can unfold for ever. No member of the API lies deeper than this. */
const DEEPEST = 8;

/** The types that a union or an intersection is made of. A type parameter stands for its default. */
function partsOf(types) {
  return types.flatMap((type) => {
    const byDefault = type.isTypeParameter() && type.getDefault();
    if (byDefault) return partsOf([byDefault]);
    return type.isUnionOrIntersection() ? partsOf(type.types) : [type];
  });
}

function groupByName(entries) {
  const groups = new Map();
  for (const [name, types] of entries) groups.set(name, [...(groups.get(name) ?? []), ...types]);
  return groups;
}

function isPublic({ valueDeclaration: node }) {
  return !/^(#|private )/.test(node?.getText() ?? '');
}

function isWritable({ valueDeclaration: node }) {
  return node && ts.isPropertySignature(node) && !node.getText().startsWith('readonly ');
}

/** The members of a type, each with the step that leads to it. A choice has no type of its own. */
function membersOf(checker, type) {
  if (type.isStringLiteral()) return [[` '${type.value}'`, []]];
  if (!(type.flags & ts.TypeFlags.Object)) return [];
  if (checker.isArrayType(type) || checker.isTupleType(type))
    return [['[]', checker.getTypeArguments(type)]];
  const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  return [
    ...type
      .getProperties()
      .filter(isPublic)
      .map((member) => [`.${member.name}`, [checker.getTypeOfSymbol(member)]]),
    ...type
      .getProperties()
      .filter(isWritable)
      .map((member) => [`.${member.name} =`, []]),
    ...checker.getIndexInfosOfType(type).map((index) => ['[]', [index.type]]),
    ...signatures.flatMap((signature) => [
      ['()', [signature.getReturnType()]],
      ...signature.parameters.map((one, i) => [`(${i + 1})`, [checker.getTypeOfSymbol(one)]]),
    ]),
  ];
}

/** Every top-level declaration of a file, exported or not, by name. */
function declarationsOf(checker, file) {
  const typeOf = (symbol) => [
    ...(symbol.flags & ts.SymbolFlags.Type ? [checker.getDeclaredTypeOfSymbol(symbol)] : []),
    ...(symbol.flags & ts.SymbolFlags.Value ? [checker.getTypeOfSymbol(symbol)] : []),
  ];
  const own = checker
    .getSymbolsInScope(file, ts.SymbolFlags.Type | ts.SymbolFlags.Value)
    .filter(({ declarations }) => declarations?.[0]?.getSourceFile() === file);
  return new Map(own.map((symbol) => [symbol.name, typeOf(symbol)]));
}

function missingMembers(checker, path, released, today, seen, depth = 0) {
  const [then, now] = [released, today].map(partsOf);
  const changed = then.filter((type) => !now.includes(type));
  const key = [changed, now].map((types) => types.map(({ id }) => id)).join(';');
  if (changed.length === 0 || seen.has(key) || depth > DEEPEST) return [];
  seen.add(key);
  const [before, after] = [changed, now].map((types) =>
    groupByName(types.flatMap((type) => membersOf(checker, type))),
  );
  const takesAnyText = now.some(({ flags }) => flags & ts.TypeFlags.String);
  return [...before].flatMap(([step, types]) => {
    if (after.has(step))
      return missingMembers(checker, path + step, types, after.get(step), seen, depth + 1);
    return takesAnyText && step.startsWith(" '") ? [] : [path + step];
  });
}

/**
 * What each released declaration file has and today's lacks, as paths such as
 * `physics(1).gravity`. `pairs` holds `[released, today]` file names, and `packages` the file of
 * each package that they may import.
 */
export function findRemovals(pairs, packages = {}) {
  const paths = Object.fromEntries(Object.entries(packages).map(([name, file]) => [name, [file]]));
  // Other libraries' types are left unread: they are the same on both sides, and slow to load.
  const options = { noResolve: true, strict: true, types: [], lib: ['lib.es5.d.ts'], paths };
  const program = ts.createProgram([...pairs.flat(), ...Object.values(packages)], options);
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(file)).map(({ name }) => name);
  const seen = new Set();
  return pairs.flatMap((names) => {
    const files = names.map((name) => program.getSourceFile(name));
    const [exported, stillExported] = files.map(exportsOf);
    const [released, today] = files.map((file) => declarationsOf(checker, file));
    return [
      ...exported.filter((name) => !stillExported.includes(name)),
      ...[...released]
        .filter(([name]) => today.has(name))
        .flatMap(([name, types]) => missingMembers(checker, name, types, today.get(name), seen)),
    ];
  });
}
