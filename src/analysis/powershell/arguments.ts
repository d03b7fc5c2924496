import { literal } from '../values.ts';
import { evaluateWord } from './expressions.ts';
import { type Argument, plainArgument, type Session } from './session.ts';
import { isWord, type Statement, type Word } from './syntax.ts';

function argumentsIn(session: Session, word: Word): Argument[] {
  const [first] = word;
  const words = evaluateWord(session, word);
  const table = first?.type === 'splat' ? words[0]?.fields : undefined;
  if (table)
    return [...table].map(([parameter, items]) => ({ parameter, items, words: [literal(`-${parameter}`), ...items] }));
  const [typed, name] = (first?.type === 'bare' && /^-(-?[a-z][\w-]*)(?::|$)/i.exec(first.text)) || [];
  if (!typed || !name) return [plainArgument(words)];
  const items = typed.endsWith(':') ? words.map((item) => ({ ...item, text: item.text.slice(typed.length) })) : [];
  return [{ parameter: name.toLowerCase(), items: items.filter(({ text }) => text !== ''), words }];
}

/** A command's arguments. Words with commas between them are one. */
export function argumentsOf(session: Session, tokens: Statement): Argument[] {
  const args: Argument[] = [];
  for (const [index, token] of tokens.entries()) {
    const found = isWord(token) ? argumentsIn(session, token) : [];
    const list = tokens[index - 1] === ',' ? args.at(-1) : undefined;
    if (!list) args.push(...found.map((arg) => ({ ...arg, items: [...arg.items], words: [...arg.words] })));
    for (const word of found.flatMap(({ words }) => words)) {
      list?.items.push(word);
      list?.words.push(word);
    }
  }
  return args;
}
