import { splitAt } from '../../lib/scanner.ts';
import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { argumentsOf } from './arguments.ts';
import { readFiles, writeFiles } from './cmdlets/files.ts';
import { evaluate, evaluateWord, keyOf, sumOf, variableNamed } from './expressions.ts';
import { capturing, type Item, type Session, withVariables } from './session.ts';
import type { Statement, Token, Word } from './syntax.ts';

const isWord = (token: Token | undefined): token is Word => typeof token === 'object';

/** What is in a word that is one pair of the given brackets. */
export function bodyOf(token: Token | undefined, opening: string): Statement[] | undefined {
  const [piece] = isWord(token) ? token : [];
  return piece?.type === 'group' && piece.text === opening ? piece.body : undefined;
}

/** One command or expression of a pipeline, with its redirections. */
function runElement(session: Session, tokens: Statement, input: Item[] | undefined): Item[] {
  const isRedirection = (token: Token | undefined): token is string => typeof token === 'string' && token.includes('>');
  const takesTarget = (token: Token | undefined): token is string => isRedirection(token) && !token.includes('&');
  const own = tokens.filter((token, index) => !isRedirection(token) && !takesTarget(tokens[index - 1]));
  const [mark, name, ...rest] = own;
  let output =
    mark === '&' && isWord(name)
      ? session.runCommand(evaluateWord(session, name)[0] ?? madeFrom(), argumentsOf(session, rest), input)
      : evaluate(session, own);
  tokens.forEach((token, index) => {
    const target = tokens[index + 1];
    if (!takesTarget(token) || !isWord(target)) return;
    const isOutput = /^[1*]?>/.test(token);
    writeFiles(session, evaluateWord(session, target), isOutput ? output : [madeFrom()], token.endsWith('>>'));
    if (isOutput) output = [];
  });
  return output;
}

function runPipeline(session: Session, tokens: Statement): Item[] {
  const elements = splitAt(tokens, (token) => token === '|');
  let input: Item[] | undefined;
  for (const element of elements.slice(0, -1)) {
    input = capturing(session, () => runElement(session, element, input));
    for (const item of input) session.process.step(item);
  }
  return runElement(session, elements.at(-1) ?? [], input);
}

function assign(session: Session, targets: Word[], adds: boolean, values: Item[]): void {
  const { process, variables } = session;
  for (const [index, [variable, member]] of targets.entries()) {
    const value = targets.length > 1 ? [values[index] ?? madeFrom(values)] : values;
    if (variable?.type !== 'variable') continue;
    const name = keyOf(variable.text);
    const old = variableNamed(session, name);
    if (name.startsWith('env:')) process.setVariable(literal(name.slice(4).toUpperCase()), process.joined(value));
    else if (member)
      variables.set(name, [
        process.extended(process.joined(old), [process.entry(literal(member.text), process.joined(value))]),
      ]);
    else variables.set(name, adds ? sumOf(session, old, value) : value);
  }
}

function runLoop(session: Session, [head = []]: Statement[], body: Statement[]): Item[] {
  const [variable, , ...source] = head;
  const turn = (item: Item): Item[] => {
    assign(session, [variable].filter(isWord), false, [item]);
    return session.run(body);
  };
  return session.process
    .loop(
      capturing(session, () => session.run([source])),
      turn,
    )
    .flat();
}

/** Every branch is followed, but for one that is sure not to be taken. */
function runKeyword(session: Session, keyword: string, rest: Statement): Item[] {
  const head = rest.map((token) => bodyOf(token, '(')).find(Boolean) ?? [];
  const body = bodyOf(rest.at(-1), '{') ?? [];
  if (keyword === 'param') return [];
  if (keyword === 'foreach') return runLoop(session, head, body);
  if (keyword === 'function' || keyword === 'filter') {
    const declared: Statement[] = head.length > 0 ? [['param', [{ type: 'group', text: '(', body: head }]]] : [];
    session.functions.set(evaluate(session, rest.slice(0, 1))[0]?.text.toLowerCase() ?? '', [...declared, ...body]);
    return [];
  }
  const subject = session.run(head);
  if (keyword !== 'switch') {
    const isSkipped = keyword === 'if' ? isFalse(subject[0]) : keyword === 'else' && session.isSettled;
    const output = isSkipped ? [] : session.run(body);
    session.isSettled = keyword === 'if' && subject.length === 1 && isTrue(subject[0]);
    return output;
  }
  const file = rest.includes('-file') ? rest.slice(-2, -1) : [];
  const cases = body.flat().flatMap((token) => bodyOf(token, '{') ?? []);
  const value = madeFrom([...subject, ...readFiles(session, evaluate(session, file))]);
  return withVariables(
    session,
    [
      ['_', [value]],
      ['matches', [value]],
    ],
    () => session.run(cases),
  );
}

function runStatement(session: Session, tokens: Statement): Item[] {
  const [first, ...rest] = tokens;
  if (first === 'return' || first === 'throw' || first === 'exit') return session.run([rest]);
  if (typeof first === 'string' && /^[a-z]/.test(first)) return runKeyword(session, first, rest);
  const equals = tokens.findIndex((token) => typeof token === 'string' && token.endsWith('='));
  if (equals < 0) return runPipeline(session, tokens);
  const targets = tokens
    .slice(0, equals)
    .filter(isWord)
    .filter(([piece]) => piece?.type === 'variable');
  assign(
    session,
    targets,
    tokens[equals] !== '=',
    capturing(session, () => session.run([tokens.slice(equals + 1)])),
  );
  return [];
}

export function runStatements(session: Session, statements: Statement[]): Item[] {
  return session.process.deeper(() =>
    statements
      .flatMap((statement) => splitAt(statement, (token) => token === '&&' || token === '||'))
      .flatMap((statement) => session.process.deeper(() => runStatement(session, statement))),
  );
}
