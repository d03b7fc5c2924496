import { commandIn } from '../../core/slash-commands.ts';
import { routeTo } from '../content.ts';
import { flag, takeFiles, withoutLoaded } from '../operands.ts';
import type { Invocation, Output } from '../program.ts';
import { literal, sliceOf, textsOf } from '../values.ts';

/** Options by which a program is handed a file to use: `--env-file`, `--kubeconfig`, `--private-key`, `-i`. */
const FILE_OPTIONS =
  /^-(?:[eEikK]$|.*(?:env|key|cert|conf|cred|secret|identity|pem|netrc|ssl|tls|ignore|exclude|watch))/i;

/** Claude Code under another name, such as a versioned file or a wrapper, is known by `-p` and its prompt. */
function noteHeadlessPrompt(call: Invocation): void {
  const texts = textsOf(call.args);
  const command = (texts.includes('-p') || texts.includes('--print')) && texts.map(commandIn).find(Boolean);
  if (command) flag(call, 'loosen-guards', [literal(command)]);
}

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
