import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { Arg, Read } from '../../core/effect.ts';
import { routeTo, routeToFile } from '../content.ts';
import type { Output } from '../program.ts';
import { amended, literal, NO_OUTPUT } from '../values.ts';
import { unknownChange } from '../write-scope.ts';
import type { Shell } from './analysis.ts';
import { expandHereDoc, expandWord, piecesOf } from './expand.ts';
import { wholeOf } from './fields.ts';

const TERMINAL = /^\/dev\/(?:stderr|tty|fd\/\d+)$/;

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

/** Standard input after a redirection. A file that is opened on another descriptor waits for a later `<&`. */
function redirectInput(stdin: Output, { operator, descriptor }: Redirect, target: Arg, shell: Shell): Output {
  if (operator === '<&') return shell.analysis.contentOf(`/dev/fd/${target.text}`, shell.scope);
  if (!operator.startsWith('<')) return stdin;
  const file = fileInput(target, shell);
  if (descriptor?.type !== 'FileDescriptor' || descriptor.value === 0) return file;
  shell.analysis.keep(`/dev/fd/${descriptor.value}`, file);
  return stdin;
}

function writeTo(target: Arg, content: Output, operator: string, { analysis, scope }: Shell): void {
  const path = analysis.pathOf(target, scope);
  routeToFile(content, path);
  if (!path || target.predicted) analysis.emit(unknownChange(operator), scope);
  if (path) analysis.write(path, content, scope, { append: operator.endsWith('>>') });
}

/** Sends output where a redirection says, and returns what is left of it. */
function redirectOutput(output: Output, { operator, descriptor }: Redirect, target: Arg, shell: Shell): Output {
  const isStdout = descriptor === undefined || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  const content = isStdout ? output : {};
  const name = operator === '>&' ? target.text.replace(/^\d+$/, '/dev/fd/$&') : target.text;
  const copied = operator === '>&' ? target.text : undefined;
  if (name === '/dev/stdout' || copied === '1') return output;
  if (TERMINAL.test(name)) routeTo(content, 'shown');
  else if (name !== '/dev/null' && copied !== '-') writeTo(target, content, operator, shell);
  return isStdout ? amended(NO_OUTPUT, { succeeds: output.succeeds, likelySucceeds: output.likelySucceeds }) : output;
}

/** Runs a command between its redirections. */
export function withRedirects(
  redirects: readonly Redirection[],
  shell: Shell,
  stdin: Output,
  run: (stdin: Output) => Output,
): Output {
  if (redirects.length === 0) return run(stdin);
  const outputs: [Redirect, Arg][] = [];
  const input = redirects.reduce((current, redirect) => {
    if (redirect.type === 'HereDoc') return hereDocOf(redirect, shell);
    if (!redirect.target) return current;
    if (redirect.type === 'HereString') return asInput(wholeOf(piecesOf(redirect.target, shell)), '\n');
    return expandWord(redirect.target, shell).reduce((before, target) => {
      if (redirect.operator.includes('>')) outputs.push([redirect, target]);
      return redirectInput(before, redirect, target, shell);
    }, current);
  }, stdin);
  // A target is opened before the command runs, so a `cd` in the command does not move it.
  const before = outputs.length > 0 ? { ...shell, scope: shell.scope.subshell() } : shell;
  const first = shell.analysis.effects.length;
  const printed = run(input);
  if (outputs.some(([, { text }]) => !/^(?:\d|\/dev\/null)$/.test(text)))
    for (const effect of shell.analysis.effects.slice(first)) if (effect.kind === 'run') effect.isShown = false;
  return outputs.reduce((output, [redirect, target]) => redirectOutput(output, redirect, target, before), printed);
}
