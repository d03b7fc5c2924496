import { routeTo } from '../content.ts';
import { takeFiles, withoutLoaded } from '../operands.ts';
import type { Invocation, Output } from '../program.ts';
import { sliceOf } from '../values.ts';
import { noteHeadlessPrompt } from './switches.ts';

/** Options by which a program is handed a file to use: `--env-file`, `--kubeconfig`, `--private-key`, `-i`. */
const FILE_OPTIONS =
  /^-(?:[eEikK]$|.*(?:env|key|cert|conf|cred|secret|identity|pem|netrc|ssl|tls|ignore|exclude|watch))/i;

/** A program that has no module may do anything with the files that it is given. */
export function analyseUnknown(call: Invocation): Output {
  const { args } = call;
  noteHeadlessPrompt(call);
  if (args.some(({ text }) => /^--[\w-]*stdin$/.test(text))) return {};
  const files = args.flatMap((arg, index) => {
    const equals = arg.text.startsWith('-') ? arg.text.indexOf('=') : -1;
    if (equals > 0) return FILE_OPTIONS.test(arg.text.slice(0, equals)) ? [] : sliceOf(arg, equals + 1);
    const option = args[index - 1]?.text ?? '';
    return arg.text.startsWith('-') || (FILE_OPTIONS.test(option) && !option.includes('=')) ? [] : arg;
  });
  takeFiles(call, files, 'unknown');
  routeTo(withoutLoaded(call, call.stdin), 'unknown');
  return {};
}
