import type { Arg } from '../../../core/effect.ts';
import { HEADS, unknownName } from '../../../lib/git/names.ts';
import { flag, inputOf, readFile, sendContent } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Program } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { clone } from './create.ts';
import { ghApi } from './gh-api.ts';
import { GitCall } from './git-call.ts';

const TEXTS = '-b --body -t --title -n --notes';
const TEXT_FILES = '-F --body-file --notes-file --attach';

function publish(call: Invocation, files: readonly Arg[]): void {
  for (const file of files) sendContent(call, readFile(call, file), true);
}

/** Issues, pull requests and releases show their text to others. */
function publishTexts(call: Invocation, args: Arg[]): Parsed {
  const parsed = parseOptions(args, { values: `${TEXTS} ${TEXT_FILES} -R --repo --target --notes-start-tag` });
  for (const text of parsed.values(TEXTS)) sendContent(call, text, true);
  publish(call, parsed.values(TEXT_FILES));
  return parsed;
}

function gist(call: Invocation, verb: string, args: Arg[]): void {
  const { operands, values } = parseOptions(args, { values: '-d --desc -f --filename -a --add -r --remove' });
  if (verb === 'create' || verb === 'new') sendContent(call, inputOf(call, operands), true);
  if (verb === 'edit') publish(call, [...operands.slice(1), ...values('-a --add')]);
}

function release(call: Invocation, verb: string, args: Arg[]): void {
  const assets = publishTexts(call, args).operands.slice(1);
  // An asset may be followed by `#` and its label.
  if (/^(create|new|upload)$/.test(verb))
    publish(
      call,
      assets.map((asset) => ({ ...asset, text: asset.text.replace(/#.*/, '') })),
    );
}

function pullRequest(call: Invocation, verb: string, args: Arg[]): void {
  const { has, value } = publishTexts(call, args);
  const git = new GitCall(call);
  if (verb === 'merge' && !has('--disable-auto'))
    git.emit({ kind: 'host-update', branch: undefined, verb: 'merge a pull request into' });
  if (verb !== 'checkout' && verb !== 'co') return;
  const named = value('-b --branch');
  const to = named ? nameOf(named) : unknownName('pull request');
  git.emit({ kind: 'set-ref', ref: HEADS + to, to: 'HEAD', abandons: false }, { kind: 'switch', to });
}

function repository(call: Invocation, verb: string, args: Arg[]): void {
  const { operands, has, value } = parseOptions(args, {
    values: '-b --branch -s --source -r --remote -d --description',
  });
  const git = new GitCall(
    call,
    args.filter(({ text }) => text !== '--'),
  );
  const [branch, source] = [value('-b --branch'), value('-s --source')];
  if (verb === 'delete') flag(call, 'destroy-data', call.args.slice(0, 2));
  if (verb === 'clone') clone(git);
  // With no repository named, it is the local one that is brought up to date.
  if (verb === 'sync' && operands.length > 0)
    git.emit({ kind: 'host-update', branch: branch && nameOf(branch), verb: 'move' });
  if (verb === 'create' && source && has('--push')) {
    git
      .in(git.pathOf(source))
      .emit({ kind: 'push', remote: 'the new repository', refspecs: ['HEAD'], force: false, prune: false });
  }
}

function printsToken(words: string[]): boolean {
  const line = words.join(' ');
  return /^auth (token|git-credential get|status .*(?<!\S)(-t|--show-token)(?!\S))|^config get .*oauth_token/.test(
    line,
  );
}

export const gh: Program = defineProgram('gh', (call) => {
  if (call.args.some(({ text }) => text === '--help') || call.args.at(-1)?.text === '-h') return;
  const next = (args: Arg[]): Arg[] => parseOptions(args, { values: '-R --repo', stopAtOperand: true }).operands;
  const [noun, ...rest] = next(call.args);
  const [{ text: verb } = { text: '' }, ...args] = next(rest);
  if (printsToken(textsOf(call.args))) call.emit({ kind: 'credential', command: `gh ${noun?.text} ${verb}` });
  else if (noun?.text === 'api') ghApi(call, rest);
  else if (noun?.text === 'pr') pullRequest(call, verb, args);
  else if (noun?.text === 'issue') publishTexts(call, args);
  else if (noun?.text === 'gist') gist(call, verb, args);
  else if (noun?.text === 'release') release(call, verb, args);
  else if (noun?.text === 'repo') repository(call, verb, args);
  return undefined;
});
