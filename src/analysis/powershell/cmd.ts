import { splitAt } from '../../lib/scanner.ts';
import { writeFiles } from './cmdlets/files.ts';
import { type Argument, type Item, plainArgument, type Session, stayingIfMissing } from './session.ts';
import { variableNamed } from './variables.ts';

/** The commands of cmd.exe that PowerShell has as aliases. They differ in their switches. */
const BUILT_IN = /^(?:del|erase|rd|rmdir|copy|move|ren|type|cd|chdir|pushd|popd|dir|md|mkdir)$/i;

function wordFrom(session: Session, typed: string): Item {
  const expand = (name: string): Item[] => variableNamed(session, /^cd$/i.test(name) ? 'pwd' : `env:${name}`);
  return session.process.filledIn(typed.replaceAll('"', ''), /%(\w+)%/, expand);
}

/** A cmdlet's arguments, where it was typed with the switches of cmd.exe: `/s` recurses, and the others change nothing. */
export function withoutSwitches(name: string, args: Argument[]): Argument[] {
  if (!BUILT_IN.test(name)) return args;
  return args.flatMap((arg) => {
    const typed = arg.words[0]?.text ?? '';
    if (!/^(?:\/{1,2}-?[a-z](?::\w{1,9})?){1,5}$/i.test(typed)) return arg;
    return /\/s/i.test(typed) ? { parameter: 'recurse', items: [], words: arg.words } : [];
  });
}

function runSimple(session: Session, typed: string[], input: Item[] | undefined): Item[] {
  const [own = [], ...targets] = splitAt(typed, (word) => /^\d?>/.test(word));
  const [name, ...words] = own.map((word) => wordFrom(session, word));
  if (!name || /^set$/i.test(name.text)) return [];
  const args = words.map((word) => plainArgument([word]));
  const output = session.runCommand(name, { args, input });
  const files = targets.flatMap(([target = 'nul']) => (/^nul$/i.test(target) ? [] : wordFrom(session, target)));
  writeFiles(session, files, output, typed.includes('>>'));
  return typed.includes('>') || typed.includes('>>') ? [] : output;
}

/** What a line for `cmd /c` would do: lists, pipes, redirections, `%NAME%` and `if exist`. */
export function runCmdLine(session: Session, line: string): Item[] {
  const words: string[] =
    line
      .replace(/^[ \t]*(?:@?(?:rem\b|::).*|@?call |@)/gim, '')
      .match(/\d?>&\d|\d?>>?|&&?|\|\|?|\n|(?:"[^"]*"?|[^\s"&|>()])+/g) ?? [];
  return splitAt(
    words.filter((word) => !word.includes('>&')),
    (word) => /^(?:&&?|\|\||\n)$/.test(word),
  ).flatMap((command) => {
    const condition = /^if (?:not )?exist /i.exec(command.slice(0, 4).join(' '))?.[0];
    const elements = splitAt(command.slice(condition?.split(' ').length ?? 0), (word) => word === '|');
    const run = (): Item[] | undefined =>
      elements.reduce<Item[] | undefined>((input, element) => runSimple(session, element, input), undefined);
    return stayingIfMissing(session, run, !!condition || words.includes('&&') || words.includes('||')) ?? [];
  });
}
