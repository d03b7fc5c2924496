import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { Arg, Read } from '../../core/effect.ts';
import { routeTo } from '../content.ts';
import type { Output } from '../program.ts';
import { amended, literal, NO_OUTPUT } from '../values.ts';
import type { Shell } from './analysis.ts';
import { expandHereDoc, expandWord, piecesOf } from './expand.ts';
import { wholeOf } from './fields.ts';

const TERMINAL = /^(?:\/dev\/(?:stderr|tty|fd\/\d+)|\d+)$/;

/** What is unknown stands as it was typed, so that the rest of a script or a file can still be read. */
const asInput = ({ text, carries }: Arg, end = ''): Output => ({ text: text + end, carries });

function hereDocOf({ body, operator }: HereDoc, shell: Shell): Output {
  const input = asInput(body.parts ? expandHereDoc(body.parts, shell) : literal(body.text));
  return operator === '<<-' ? { ...input, text: input.text?.replace(/^\t+/gm, '') } : input;
}

function fileInput(target: Arg, { analysis, scope }: Shell): Output {
  const path = analysis.pathOf(target, scope);
  if (path === undefined) return { carries: target.carries };
  const read: Read = { kind: 'read', path, to: 'used' };
  analysis.emit(read, scope);
  const content = analysis.contentOf(path, scope);
  return amended(content, { carries: [read, ...(content.carries ?? [])] });
}

/** Standard input once a file is opened. On another descriptor, the file waits for a later `<&`. */
function opened({ descriptor }: Redirect, file: Output, stdin: Output, { analysis }: Shell): Output {
  if (descriptor?.type !== 'FileDescriptor' || descriptor.value === 0) return file;
  analysis.keep(`/dev/fd/${descriptor.value}`, file);
  return stdin;
}

/** Sends output where a redirection says, and returns what is left of it. */
function redirected(output: Output, { operator, descriptor }: Redirect, target: Arg, shell: Shell): Output {
  const isStdout = descriptor === undefined || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  const content = isStdout ? output : {};
  const isDescriptor = operator === '>&' && /^(?:\d+|-)$/.test(target.text);
  if (target.text === '/dev/stdout' || (isDescriptor && target.text === '1')) return output;
  if (isDescriptor || (target.text.startsWith('/dev/') && TERMINAL.test(target.text))) {
    if (target.text !== '-') routeTo(content, 'shown');
  } else if (target.text !== '/dev/null') {
    routeTo(content, 'copied');
    const path = shell.analysis.pathOf(target, shell.scope);
    if (path) shell.analysis.write(path, content, shell.scope, { append: operator.endsWith('>>') });
  }
  return isStdout ? amended(NO_OUTPUT, { succeeds: output.succeeds, likelySucceeds: output.likelySucceeds }) : output;
}

/** Runs a command between its redirections. */
export function withRedirects(
  redirects: readonly Redirection[],
  shell: Shell,
  stdin: Output,
  run: (stdin: Output) => Output,
): Output {
  let input = stdin;
  const outputs: [Redirect, Arg][] = [];
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') input = hereDocOf(redirect, shell);
    else if (!redirect.target) continue;
    else if (redirect.type === 'HereString') input = asInput(wholeOf(piecesOf(redirect.target, shell)), '\n');
    else {
      for (const target of expandWord(redirect.target, shell)) {
        if (redirect.operator === '<&') input = shell.analysis.contentOf(`/dev/fd/${target.text}`, shell.scope);
        else if (redirect.operator.startsWith('<')) input = opened(redirect, fileInput(target, shell), input, shell);
        if (redirect.operator.includes('>')) outputs.push([redirect, target]);
      }
    }
  }
  // A target is opened before the command runs, so a `cd` in the command does not move it.
  const before = outputs.length > 0 ? { ...shell, scope: shell.scope.subshell() } : shell;
  return outputs.reduce((output, [redirect, target]) => redirected(output, redirect, target, before), run(input));
}
