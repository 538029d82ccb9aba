import ts from 'typescript';

/** Whether a node is only for Playhead's own packages. The compiler leaves these out of the declarations. */
export function isInternal(node: ts.Node): boolean {
  return node.getFullText().slice(0, node.getLeadingTriviaWidth()).includes('@internal');
}

function interfaceSignature(node: ts.InterfaceDeclaration): string {
  return node.members
    .filter(isInternal)
    .reduce((text, member) => text.replace(member.getFullText(), ''), node.getText());
}

/** The source of a node from `start` up to where its `body` begins. */
function head(node: ts.Node, body: ts.Node | undefined, start = node.getStart()): string {
  const { text } = node.getSourceFile();
  return text.slice(start, body?.getStart() ?? node.end).replace(/[\s=;]*$/, ';');
}

function classSignature(node: ts.ClassDeclaration): string {
  const members = node.members
    .filter((member) => !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private))
    .filter((member) => !member.name?.getText().startsWith('#') && !isInternal(member))
    .map((member) => {
      const body = 'body' in member ? (member.body as ts.Node | undefined) : undefined;
      return `  ${head(member, body, member.getStart(undefined, true))}\n`;
    });
  const opening = node.getSourceFile().text.slice(node.getStart(), node.members.pos);
  return `${opening}\n${members.join('')}}`;
}

function constantSignature(node: ts.VariableStatement): string {
  const [{ type, initializer }] = node.declarationList.declarations;
  // Without a written type, the definition says more than one would: a component's fields and defaults.
  return head(node, type ? initializer : undefined);
}

/** A declaration as a caller sees it: its members' comments are kept, and its code is left out. */
export function signatureOf(node: ts.Statement): string {
  let text = node.getText();
  if (ts.isFunctionDeclaration(node)) text = head(node, node.body);
  if (ts.isInterfaceDeclaration(node)) text = interfaceSignature(node);
  if (ts.isClassDeclaration(node)) text = classSignature(node);
  if (ts.isVariableStatement(node)) text = constantSignature(node);
  return text.replace(/^export /, '');
}

/** A declaration's doc comment, as Markdown. */
export function commentOf(node: ts.Statement): string {
  const comment = ts.getJSDocCommentsAndTags(
    ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node,
  );
  return (comment.at(-1)?.getText() ?? '')
    .replace(/^\/\*\*|\*\/$/g, '')
    .replace(/^ *\* ?/gm, '')
    .replace(/\{@link ([\w.]+)\}/g, '`$1`')
    .trim();
}
