import { memoize } from '../../lib/memoize.ts';
import { splitAt } from '../../lib/scanner.ts';
import { madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { argumentsOf } from './arguments.ts';
import { writeFiles } from './cmdlets/files.ts';
import { interruptible, runBranches, runKeyword } from './control.ts';
import { evaluate, evaluateWord, sumOf } from './expressions.ts';
import { capturing, type Item, type Session, stayingIfMissing } from './session.ts';
import { isWord, JUMP, piecesOf, type Statement, type Token, type Word } from './syntax.ts';
import { keyOf, setVariable, valuesOf, variableNamed } from './variables.ts';

/** Counted over a pipeline and the functions that it calls. Past that, a variable with several values is unknown. */
const MAX_COMBINATIONS = 16;
/** The same holds after this many steps, so that a large script stays within the limit on work. */
const MAX_STEPS_TO_COMBINE = 50_000;

/** One command or expression of a pipeline, with its redirections. */
function runElement(session: Session, tokens: Statement, input: Item[] | undefined): Item[] {
  const isRedirection = (token: Token | undefined): token is string => typeof token === 'string' && token.includes('>');
  const takesTarget = (token: Token | undefined): token is string => isRedirection(token) && !token.includes('&');
  const own = tokens.filter((token, index) => !isRedirection(token) && !takesTarget(tokens[index - 1]));
  const [mark, name, ...rest] = own;
  const command = (mark === '&' || mark === '&.') && isWord(name) && (evaluateWord(session, name)[0] ?? madeFrom());
  let output = command
    ? session.runCommand(command, { args: argumentsOf(session, rest), input, isDotSourced: mark === '&.' })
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

/** The variables that a statement reads at once, which leaves out those in script blocks. */
const variablesIn = (tokens: Statement): string[] => tokens.filter(isWord).flatMap(variablesInWord);

const variablesInWord = memoize((word: Word): string[] =>
  word.flatMap((piece) => {
    if (piece.type === 'variable' || piece.type === 'splat') return keyOf(piece.text);
    return 'body' in piece && piece.text !== '{' ? variablesIn(piece.body?.flat() ?? []) : [];
  }),
);

/** Follows a pipeline once for each combination of the values that its variables may have. */
function runCombinations(session: Session, tokens: Statement): Item[] {
  const { combinations } = session;
  for (const name of session.process.used.steps < MAX_STEPS_TO_COMBINE ? variablesIn(tokens) : []) {
    const values = session.variables.get(name)?.values ?? [];
    if (values.length < 2 || combinations * values.length > MAX_COMBINATIONS) continue;
    const runWith = (value: Item[]) => (): Item[] => {
      session.variables.restore(name, { values: [value] });
      return runCombinations(session, tokens);
    };
    session.combinations *= values.length;
    const output = runBranches(session, values.map(runWith), true);
    session.combinations = combinations;
    return output;
  }
  return runPipeline(session, tokens);
}

/** What different branches printed are different values. */
function choicesIn(output: Item[]): Item[][] {
  const isBranched = output.every(({ branch }) => branch);
  const choices = new Map<object | undefined, Item[]>();
  for (const { branch, ...item } of output) {
    const key = isBranched ? branch : undefined;
    if (!choices.get(key)?.push(item)) choices.set(key, [item]);
  }
  return output.length > 0 ? [...choices.values()] : [[]];
}

function assign(session: Session, [variable, member]: Word, adds: boolean, values: Item[][]): void {
  const { process } = session;
  const name = variable?.text ?? '';
  if (member) {
    const entry = process.entry(literal(member.text), process.joined(values.flat()));
    const changed = process.extended(process.joined(variableNamed(session, name)), [entry]);
    session.variables.set(keyOf(name), { values: [[changed]] });
    return;
  }
  const sumsWith = (old: Item[]): Item[][] => values.map((value) => sumOf(session, old, value));
  setVariable(session, name, adds ? valuesOf(session, name).flatMap(sumsWith) : values);
}

function runStatement(session: Session, tokens: Statement): Item[] {
  const [first, ...rest] = tokens;
  if (typeof first === 'string' && JUMP.test(first)) {
    if (first === 'exit') session.hasExited = true;
    else session.jumps++;
    return session.run([rest]);
  }
  if (typeof first === 'string' && /^[a-z]/.test(first))
    return session.process.call.passed.ignoring(() => runKeyword(session, first, rest));
  const equals = tokens.findIndex((token) => typeof token === 'string' && token.endsWith('='));
  if (equals < 0) return runCombinations(session, tokens);
  const words = tokens.slice(0, equals).filter(isWord);
  const targets = words.filter(([piece]) => piece?.type === 'variable');
  const choices = choicesIn(capturing(session, () => session.run([tokens.slice(equals + 1)])));
  for (const [index, target] of targets.entries()) {
    const values = targets.length > 1 ? choices.map((items) => [items[index] ?? madeFrom(items)]) : choices;
    assign(session, target, tokens[equals] !== '=', values);
  }
  return [];
}

const isChaining = (token: Token): boolean => token === '&&' || token === '||';

function stopsOnError(session: Session, statement: Statement): boolean {
  const preference = session.variables.get('erroractionpreference')?.values.flat() ?? [];
  return [...preference, ...piecesOf(statement)].some(({ text }) => /^(?:-\w+:)?stop$/i.test(text));
}

export function runStatements(session: Session, statements: Statement[]): Item[] {
  const { passed } = session.process.call;
  const run = (tokens: Statement): Item[] => session.process.deeper(() => runStatement(session, tokens));
  const runChain = (statement: Statement): Item[] => {
    if (!statement.some(isChaining)) return run(statement);
    const [first = [], ...rest] = splitAt(statement, isChaining);
    const step = statement.includes('||') ? (tokens: Statement) => passed.ignoring(() => run(tokens)) : run;
    return [...step(first), ...interruptible(session, true, () => rest.flatMap(step))];
  };
  const runInList = (statement: Statement): Item[] =>
    statement === statements.at(-1)
      ? runChain(statement)
      : passed.ignoring(() => stayingIfMissing(session, () => runChain(statement), stopsOnError(session, statement)));
  return session.process.deeper(() => statements.flatMap(runInList));
}
