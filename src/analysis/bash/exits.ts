import type { AndOr, SyntaxNode } from 'unbash';

/** Whether a command, or the last of a group, leaves the shell with a failure. */
function exitsWithFailure(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'BraceGroup') return exitsWithFailure(node.body.commands.at(-1)?.command);
  return node?.type === 'Command' && node.name?.value === 'exit' && /^([1-9]\d*|\$\?)$/.test(node.args[0]?.text ?? '');
}

/** Whether a list ends as `a || exit 1` does, so that what follows runs only after success. */
export const exitsOnFailure = ({ commands, operators }: AndOr): boolean =>
  operators.at(-1) === '||' && exitsWithFailure(commands.at(-1));
