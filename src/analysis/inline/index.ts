import type { Arg } from '../../core/effect.ts';
import type { Invocation, Output } from '../program.ts';
import { Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import type { Walker } from './expressions.ts';
import { parse } from './layout.ts';
import { runBlock } from './statements.ts';
import type { Language } from './tokens.ts';

export interface Inline {
  language: Language;
  code: string;
  /** Env files that the interpreter loads first. */
  envFiles: Arg[];
  /** Whether the last value is printed, as by `node -p`. */
  prints: boolean;
}

/** What code that is given to an interpreter by flag or on standard input would do. `call.args` are the code's own. */
export function runInline(call: Invocation, { language, code, envFiles, prints }: Inline): Output {
  const process = new Process(call);
  const walker: Walker = {
    process,
    language,
    variables: new Map(),
    untouched: new Set(),
    returned: [],
    isEndless: false,
    runBlock: (tokens) => runBlock(walker, tokens),
    run: (source) => runBlock(walker, parse(source, language)),
  };
  process.load(envFiles.map((file) => process.read(file)));
  const last = walker.run(code);
  if (prints) process.print([last]);
  for (const { path, appends } of walker.untouched) process.write(path, literal(''), appends);
  return process.output;
}
