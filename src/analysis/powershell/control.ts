import { splitAt } from '../../lib/scanner.ts';
import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { readFiles } from './cmdlets/files.ts';
import { evaluate } from './expressions.ts';
import { capturing, type Item, type Session } from './session.ts';
import { bodyOf, piecesOf, type Statement } from './syntax.ts';
import { distinct, OBJECTS, setVariable, withVariables } from './variables.ts';

/** Follows branches of which at most one runs, and keeps what any of them did. `exhaustive`: exactly one runs. */
export function runBranches(session: Session, branches: (() => Item[])[], exhaustive: boolean): Item[] {
  const { process, variables, folderStack, hasExited } = session;
  const { cwd } = process;
  const ends = branches.map((branch) => {
    Object.assign(session, { variables: variables.child(), folderStack, hasExited: false });
    process.cwd = cwd;
    const output = branch();
    return {
      variables: session.variables,
      folderStack: session.folderStack,
      hasExited: session.hasExited,
      output,
      cwd: process.cwd,
    };
  });
  const continuing = ends.filter((end) => !end.hasExited);
  const moved = continuing.findLast((end) => end.cwd !== cwd) ?? { cwd, folderStack };
  const scopes = continuing.map((end) => end.variables);
  variables.merge(scopes, exhaustive);
  Object.assign(session, { variables, folderStack: moved.folderStack, hasExited });
  process.cwd = moved.cwd;
  const outputs = new Map(ends.map(({ output }) => [OBJECTS.keyOf(output), output]));
  return [...outputs.values()].flatMap((output) =>
    output.every(({ branch }) => branch) ? output : output.map((item) => ({ ...item, branch: output })),
  );
}

/** Runs code that `return` or `break` may cut short. `isOptional`: it may not run at all. */
export function interruptible(session: Session, isOptional: boolean, work: () => Item[]): Item[] {
  const { jumps, hasExited } = session;
  const cutShort = session.variables.checkpoint();
  const output = work();
  if (isOptional || session.jumps > jumps) cutShort();
  session.hasExited = hasExited;
  return output;
}

/** An unknown item stands for any number of turns, perhaps none. What the turns print is one list. */
export function runLoop(session: Session, items: Item[], turn: (item: Item) => Item[]): Item[] {
  return session.process
    .loop(distinct(items), (item) => interruptible(session, !item.known, () => turn(item)))
    .flatMap((output) => output.map((item) => ({ ...item, branch: undefined })));
}

const headOf = (clause: Statement): Statement[] | undefined => clause.map((token) => bodyOf(token, '(')).find(Boolean);
const blockOf = (clause: Statement): Statement[] => bodyOf(clause.at(-1), '{') ?? [];

/** Every branch is followed, but for one that is sure not to be taken. */
function runIf(session: Session, clauses: Statement[]): Item[] {
  const branches: (() => Item[])[] = [];
  for (const clause of clauses) {
    const head = headOf(clause);
    const results = session.run(head ?? []);
    if (results.length === 0 || !results.every(isFalse)) branches.push(() => session.run(blockOf(clause)));
    if (!head || (results.length > 0 && results.every(isTrue))) return runBranches(session, branches, true);
  }
  return runBranches(session, branches, false);
}

/** A `catch` block starts from any point in the `try` block. */
function runTry(session: Session, [first = [], ...handlers]: Statement[]): Item[] {
  let tried = session.variables;
  const attempt = (): Item[] => {
    tried = session.variables;
    return session.run(blockOf(first));
  };
  const handle = (clause: Statement) => (): Item[] => {
    session.variables.mergePartial(tried);
    return session.run(blockOf(clause));
  };
  return runBranches(session, [attempt, ...handlers.map(handle)], true);
}

function runSwitch(session: Session, clause: Statement): Item[] {
  const file = clause.includes('-file') ? clause.slice(-2, -1) : [];
  const value = [madeFrom([...session.run(headOf(clause) ?? []), ...readFiles(session, evaluate(session, file))])];
  const tokens = blockOf(clause).flat();
  const blocks = tokens.map((token) => bodyOf(token, '{')).filter((block) => block !== undefined);
  const hasDefault = piecesOf(tokens).some(({ type, text }) => type === 'bare' && /^default$/i.test(text));
  const branches = blocks.map((block) => (): Item[] => session.run(block));
  return withVariables(session, { _: value, matches: value }, () => runBranches(session, branches, hasDefault));
}

/** A statement that starts with a keyword and has a block. */
export function runKeyword(session: Session, keyword: string, rest: Statement): Item[] {
  const clauses = splitAt(rest, (token) => token === 'elseif' || token === 'else' || token === 'catch');
  const [head = [], body] = [headOf(rest), blockOf(rest)];
  if (keyword === 'param') return [];
  if (keyword === 'if') return runIf(session, clauses);
  if (keyword === 'try') return runTry(session, clauses);
  if (keyword === 'switch') return runSwitch(session, rest);
  if (keyword === 'function' || keyword === 'filter') {
    const declared: Statement[] = head.length > 0 ? [['param', [{ type: 'group', text: '(', body: head }]]] : [];
    session.functions.set(evaluate(session, rest.slice(0, 1))[0]?.text.toLowerCase() ?? '', [...declared, ...body]);
    return [];
  }
  if (keyword === 'foreach') {
    const [variable = [], , ...source] = head[0] ?? [];
    const items = capturing(session, () => session.run([source]));
    return runLoop(session, items, (item) => {
      setVariable(session, piecesOf([variable])[0]?.text ?? '', [[item]]);
      return session.run(body);
    });
  }
  session.run(head);
  return interruptible(session, /^(?:for|while|trap)$/.test(keyword), () => session.run(body));
}
