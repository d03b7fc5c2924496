import type { Arg } from '../../core/effect.ts';
import type { Invocation, Output } from '../program.ts';
import { Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { parse } from './layout.ts';
import { runPlainCalls } from './plain-calls.ts';
import { Scope } from './scope.ts';
import { runBlock } from './statements.ts';
import type { Language } from './tokens.ts';
import type { Context } from './value.ts';

export interface Inline {
  /** `other`: Ruby, Perl or PHP. */
  language: Language | 'other';
  code: string;
  /** Env files that the interpreter loads first. */
  envFiles: Arg[];
  /** Whether the last value is printed, as by `node -p`. */
  prints: boolean;
}

/** What code that is given to an interpreter by flag or on standard input would do. `call.args` are the code's own. */
export function runInline(call: Invocation, { language, code, envFiles, prints }: Inline): Output {
  const process = new Process(call);
  const context: Context = {
    process,
    language,
    scope: new Scope(),
    unwritten: new Set(),
    returned: [],
    isEndless: false,
    runBlock: (tokens) => runBlock(context, tokens),
    run: (source) =>
      language === 'other' ? runPlainCalls(context, source) : runBlock(context, parse(source, language)),
  };
  process.load(envFiles.map((file) => process.read(file)));
  const last = context.run(code);
  if (prints) process.print([last]);
  for (const { path, appends } of context.unwritten) process.write(path, literal(''), appends);
  return process.output;
}
