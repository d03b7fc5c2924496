import { type Language, languageOf } from './languages.ts';

export interface Test {
  file: string;
  name: string;
  /** The distinct words of its body. */
  words: Set<string>;
  isSkipped: boolean;
}

/** A line, with what its attributes or decorators and the suites around it say of it. */
interface Block {
  indent: number;
  isTest: boolean;
  isSkipped: boolean;
  isFocused: boolean;
  test?: Test;
}

const DECORATORS = /^(?:(?:@[\w.]+(?:\((?:[^()]|\([^()]*\))*\))?|#?\[.*?\])\s*)+/;
/** Comments, and closing brackets, which belong to the line that they are level with. */
const IGNORED = /^(?:\/\/|#(?!!?\[)|[)\]}{]|end\b|$)/;
const BLOCK_COMMENT = /^[ \t]*\/\*.*?\*\/|^=begin.*?^=end/gms;
const LONGEST_LINE = 500;

const isOnlyDecorators = (line: string): boolean =>
  /^(?:@|#?\[)/.test(line) && !/^\w/.test(line.replace(DECORATORS, ''));

/** Reads a file line by line. Indentation tells where each test ends, and which suites it is in. */
class TestReader {
  readonly found: (Block & { test: Test })[] = [];
  private readonly open: Block[] = [];
  /** What waits for the next declaration. */
  private decorators: Block | undefined;

  constructor(
    private readonly file: string,
    private readonly language: Language,
  ) {}

  read(line: string, indent: number, previous: string, next: string): void {
    if (IGNORED.test(line) || (this.decorators && indent > this.decorators.indent)) return;
    while ((this.open.at(-1)?.indent ?? -1) >= indent) this.open.pop();
    const test = this.open.at(-1)?.test;
    if (test) this.addTo(test, line, previous);
    else this.declare(line, indent, next);
  }

  private addTo(test: Test, line: string, previous: string): void {
    for (const word of line.match(/\w+/g) ?? []) test.words.add(word);
    // A skip under a condition, such as a missing program, leaves the test in force.
    test.isSkipped ||= !!this.language.skip?.test(line) && !/^(?:if|unless)\b/.test(previous);
  }

  private declare(line: string, indent: number, next: string): void {
    const { skip, focus, testAttribute } = this.language;
    const around = this.open.at(-1);
    const block: Block = {
      indent,
      isTest: !!(this.decorators?.isTest || testAttribute?.test(line)),
      isSkipped: !!(this.decorators?.isSkipped || around?.isSkipped || skip?.test(line)),
      isFocused: !!(around?.isFocused || focus?.test(line)),
    };
    this.decorators = isOnlyDecorators(line) ? block : undefined;
    if (this.decorators) return;
    this.open.push(block);
    const name = this.nameIn(line, next, block.isTest);
    if (name === undefined) return;
    const words = new Set(line.replace(name, '').match(/\w+/g));
    block.test = { file: this.file, name, words, isSkipped: block.isSkipped };
    this.found.push({ ...block, test: block.test });
  }

  private nameIn(line: string, next: string, hasAttribute: boolean): string | undefined {
    if (hasAttribute) return /(`[^`]+`|\w+)\s*(?:<.*>)?\(/.exec(line.replace(DECORATORS, ''))?.[1];
    const match = this.language.test?.exec(line);
    // A long name is often on the next line.
    return match ? (match.slice(1).findLast(Boolean) ?? next.replace(/^['"`]|['"`],$/g, '')) : undefined;
  }
}

export function testsIn(file: string, text: string): Test[] {
  const language = languageOf(file);
  if (!language || language.testFiles?.test(file) === false) return [];
  const lines = text.replace(BLOCK_COMMENT, '').split('\n');
  const lineAt = (at: number): string => lines[at]?.trim().slice(0, LONGEST_LINE) ?? '';
  const reader = new TestReader(file, language);
  for (const [at, line] of lines.entries()) reader.read(lineAt(at), line.search(/\S/), lineAt(at - 1), lineAt(at + 1));
  const skipsAll = !!language.skipFile?.test(text);
  const hasFocus = reader.found.some(({ isFocused }) => isFocused);
  return reader.found.map(({ test, isFocused }) => ({
    ...test,
    isSkipped: test.isSkipped || skipsAll || (hasFocus && !isFocused),
  }));
}
