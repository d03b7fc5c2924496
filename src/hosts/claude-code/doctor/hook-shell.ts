import { forEachChild, parse } from 'unbash';

type Visitor = Parameters<typeof forEachChild>[1];

function nodesOf(shell: string): Parameters<Visitor>[0][] {
  const nodes: Parameters<Visitor>[0][] = [];
  const visit: Visitor = (node) => {
    nodes.push(node);
    forEachChild(node, visit);
  };
  forEachChild(parse(shell), visit);
  return nodes;
}

/** The words of every command in a piece of shell, with their variables unexpanded. */
export function commandsIn(shell: string): string[][] {
  return nodesOf(shell).flatMap((node) =>
    node.type === 'Command' && node.name
      ? [[node.name.value, ...node.args.flatMap((arg) => (arg.type === 'Word' ? arg.value : []))]]
      : [],
  );
}

const BASH_NODES: Record<string, string> = {
  TestCommand: '[[',
  ArithmeticCommand: '((',
  ProcessSubstitution: '<(',
};

/** The first piece of syntax that dash lacks. */
export function bashSyntaxIn(shell: string): string | undefined {
  const pieces = nodesOf(shell).map((node) => {
    if (node.type === 'ParameterExpansion' && /^\$\{#?\w+\[/.test(node.text)) return 'arrays';
    if (node.type === 'Command' && node.name?.value === 'source') return 'source';
    return 'operator' in node && /^(<<<|&>>?)$/.test(String(node.operator))
      ? String(node.operator)
      : BASH_NODES[node.type];
  });
  return pieces.find(Boolean);
}

/** Whether a hook allows for a program's absence: it looks for it first, or has an `||` wherever it runs it. */
export function isOptional(program: string, code: string): boolean {
  if (RegExp(`\\b(command +-[vV]|which|type|hash) +(-\\w+ +)?["']?${program}\\b`).test(code)) return true;
  const uses = code.split(/(?<!\\)\n/).filter((line) => RegExp(`\\b${program}\\b`).test(line));
  return uses.length > 0 && uses.every((line) => line.includes('||'));
}
