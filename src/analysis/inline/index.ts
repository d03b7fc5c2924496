import type { Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { parse } from './layout.ts';
import { runPlainCalls } from './plain-calls.ts';
import { Scope } from './scope.ts';
import { runBlock } from './statements.ts';
import type { Context, Value } from './value.ts';

/** Follows code that is given to an interpreter by flag or on standard input, and returns its last value. */
export function runInline(process: Process, language: Context['language'], code: string): Value {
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
  const last = context.run(code);
  for (const { path, appends } of context.unwritten) process.write(path, literal(''), appends);
  return last;
}
