import { braceExpand } from 'minimatch';
import { forEachChild, type ParsedScript, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';
import type { Arg } from '../../core/effect.ts';
import { LimitError } from '../../lib/limits.ts';
import { carriedBy, routeTo } from '../content.ts';
import { LIMITS } from '../limits.ts';
import type { Output } from '../program.ts';
import { choicesOf, listIn, literal, unknown } from '../values.ts';
import type { Variable } from '../variables.ts';
import type { Shell } from './analysis.ts';
import { fieldsOf, type Piece, pieceOf, wholeOf } from './fields.ts';
import { expandParameter } from './parameters.ts';
import { forgetCounters, variableNamed } from './variables.ts';

/** What a word may expand to: one for each brace alternative and each value that a variable may have. */
type Alternatives = Piece[][];

function captureOutput(script: ParsedScript | undefined, { analysis, scope }: Shell): Output {
  return script ? analysis.steps.walk(script, { analysis, scope: scope.subshell({ outputMatters: true }) }, {}) : {};
}

/** Walks the substitutions inside a node whose own value is of no interest. */
export function walkSubstitutions(node: SyntaxNode, shell: Shell): void {
  if (node.type === 'Script') captureOutput(node, shell);
  else shell.analysis.deeper('nesting', () => forEachChild(node, (child) => walkSubstitutions(child, shell)));
}

function expandVariable({ values, isArray }: Variable, quoted: boolean): Alternatives {
  const pieces = values.map((value): Piece => pieceOf(value, !quoted, !quoted));
  return isArray ? [pieces.map((piece, index) => ({ ...piece, breaks: index > 0 }))] : pieces.map((piece) => [piece]);
}

function expandBraces(text: string, shell: Shell): Alternatives {
  // A long run of numbers names nothing in particular.
  if (/^\{-?\d+\.\.-?\d{3,}(?:\.\.\d+)?\}$/.test(text)) return [[unknown(text)]];
  // braceExpand drops empty alternatives and unescapes backslashes: the `_` and the doubling prevent that.
  const alternatives = braceExpand(`_${text.replaceAll('\\\\', '\\\\\\\\')}`).map((each) => each.slice(1));
  if (alternatives.length >= LIMITS.words) throw new LimitError('a brace expansion', `${LIMITS.words} words`);
  return alternatives.flatMap((alternative) => {
    if (alternative === text || !/[$`'"\\*?[]/.test(alternative)) return [[literal(alternative)]];
    const command = parse(`: ${alternative}`).commands[0]?.command;
    const word = command?.type === 'Command' ? command.args[0] : undefined;
    return word?.type === 'Word' ? alternativesOf(word, shell) : [[unknown(alternative)]];
  });
}

function expandPart(part: WordPart, shell: Shell, quoted: boolean): Alternatives {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [[literal(part.value)]];
    case 'Glob':
    case 'ExtendedGlob':
      walkSubstitutions(part, shell);
      return [[{ ...literal(part.text), globs: true }]];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length > 0 ? expandParts(part.parts, shell, true) : [[literal('')]];
    case 'SimpleExpansion':
      return expandVariable(variableNamed(part.text.slice(1), shell), quoted);
    case 'ParameterExpansion': {
      const variable = expandParameter(part, shell, (word) => piecesOf(word, shell));
      return expandVariable(variable, quoted);
    }
    case 'CommandExpansion': {
      const output = captureOutput(part.script, shell);
      const { carries, via, predicted } = output;
      const values = (choicesOf(output) ?? [unknown(part.text)]).map(({ text, known, prefix }): Arg => {
        if (prefix) return { ...unknown(text.trimEnd(), carries), prefix };
        const isUsable = known && (quoted || listIn({ text, via }) !== undefined);
        return isUsable
          ? { ...literal(text.trimEnd()), via, predicted, carries }
          : { ...unknown(part.text, carries), via };
      });
      return expandVariable({ values }, quoted);
    }
    case 'ProcessSubstitution': {
      const output = captureOutput(part.script, shell);
      const path = `/dev/fd/${shell.analysis.effects.length + 10}`;
      if (part.operator === '<') shell.analysis.keep(path, output);
      else routeTo(output, 'shown');
      return [[{ ...literal(path), carries: output.carries }]];
    }
    case 'ArithmeticExpansion':
      walkSubstitutions(part, shell);
      forgetCounters(part.text, shell);
      return [[unknown(part.text)]];
    case 'BraceExpansion':
      return shell.analysis.deeper('nesting', () => expandBraces(part.text, shell));
  }
}

/** Every start followed by every ending. A single ending is added in place, since a word may have very many parts. */
function combine(starts: Alternatives, endings: Alternatives): Alternatives {
  if (starts.length * endings.length > LIMITS.words) throw new LimitError('an expansion', `${LIMITS.words} words`);
  if (endings.length > 1) return starts.flatMap((start) => endings.map((ending) => [...start, ...ending]));
  for (const start of starts) for (const piece of endings[0] ?? []) start.push(piece);
  return starts;
}

function expandParts(parts: readonly WordPart[], shell: Shell, quoted: boolean): Alternatives {
  let starts: Alternatives = [[]];
  for (const part of parts) {
    const endings = expandPart(part, shell, quoted);
    const multiplies = part.type !== 'BraceExpansion' && starts.length > 1 && endings.length > 1;
    const isTooMany = multiplies && starts.length * endings.length > LIMITS.alternatives;
    starts = combine(starts, isTooMany ? [[unknown(part.text, carriedBy(endings.flat()))]] : endings);
  }
  return starts;
}

function withTilde([first, ...rest]: Piece[], shell: Shell): Piece[] {
  const [tilde, user] = /^~([\w.+-]*)(?=\/|$)/.exec(first?.text ?? '') ?? [];
  if (!first || !tilde) return first ? [first, ...rest] : [];
  const name = { '': 'HOME', '+': 'PWD', '-': 'OLDPWD', [shell.analysis.place.env.USER ?? '']: 'HOME' }[user ?? ''];
  const folder =
    typeof name === 'string'
      ? variableNamed(name, shell).values[0]
      : literal(user === 'root' ? '/root' : `/home/${user}`);
  return [folder ?? unknown(tilde), { ...first, text: first.text.slice(tilde.length) }, ...rest];
}

function alternativesOf(word: Word, shell: Shell): Alternatives {
  const all = word.parts ? expandParts(word.parts, shell, false) : [[literal(word.value)]];
  return /^(?:\{(?:[^{}]*,)?)?~/.test(word.text) ? all.map((pieces) => withTilde(pieces, shell)) : all;
}

/** A word's last alternative, for callers that need just one. */
export function piecesOf(word: Word, shell: Shell): Piece[] {
  return alternativesOf(word, shell).at(-1) ?? [];
}

/** The arguments that a word becomes. Where a variable may have several values, all of them are there. */
export function expandWord(word: Word, shell: Shell): Arg[] {
  const all = alternativesOf(word, shell);
  // Nearly every word has one alternative, and `flatMap` is slow.
  return all.length === 1
    ? fieldsOf(all[0] ?? [], shell.scope)
    : all.flatMap((pieces) => fieldsOf(pieces, shell.scope));
}

/** The same, with the arguments kept apart for each value that the word's variables may have. */
export function expandChoices(word: Word, shell: Shell): Arg[][] {
  if (word.parts?.some(({ type }) => type === 'BraceExpansion')) return [expandWord(word, shell)];
  return alternativesOf(word, shell).map((pieces) => fieldsOf(pieces, shell.scope));
}

/** The values that a word may have where it is neither split nor globbed, as in an assignment. */
export function expandValue(word: Word, shell: Shell): Arg[] {
  return alternativesOf(word, shell).map(wholeOf);
}

export function expandHereDoc(parts: readonly WordPart[], shell: Shell): Arg {
  return wholeOf(parts.flatMap((part) => expandPart(part, shell, true).at(-1) ?? []));
}
