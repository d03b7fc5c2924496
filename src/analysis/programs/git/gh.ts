import type { Arg } from '../../../core/effect.ts';
import { NEW_REMOTE } from '../../git/remote.ts';
import { inputOf, readFile, sendContent } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Program } from '../../program.ts';
import { sliceOf, textsOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { clone } from './create.ts';
import { ghApi } from './gh-api.ts';
import { changeBranches, syncBranch } from './gh-branches.ts';
import { GitCall } from './git-call.ts';

const UPLOADS = /^(?:variable set|workflow run|(?:ssh|gpg)-key add)$/;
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
  publishTexts(call, args);
  changeBranches(call, verb, args);
}

/** A variable, a workflow's input and a key that is added to an account can all be read on GitHub afterwards. */
function upload(call: Invocation, noun: string, args: Arg[]): void {
  const { operands, values, has } = parseOptions(args, {
    values: '-b --body -f --env-file -F --field -t --title --type -R --repo -e --env -o --org -r --ref',
  });
  if (noun === 'workflow') {
    const files = values('-F --field').filter(({ text }) => /^[^=]*=@/.test(text));
    publish(
      call,
      files.map((arg) => sliceOf(arg, arg.text.indexOf('=@') + 2)),
    );
  } else if (noun !== 'variable') sendContent(call, inputOf(call, operands), true);
  else if (has('-f --env-file')) sendContent(call, inputOf(call, values('-f --env-file')), true);
  else sendContent(call, values('-b --body')[0] ?? call.stdin, true);
}

function repository(call: Invocation, verb: string, args: Arg[]): void {
  const { has, value } = parseOptions(args, {
    values: '-b --branch -s --source -r --remote -d --description',
  });
  const git = new GitCall(
    call,
    args.filter(({ text }) => text !== '--'),
  );
  const [remote, source] = [value('-r --remote'), value('-s --source')];
  if (verb === 'clone') clone(git);
  if (verb === 'sync') syncBranch(call, args);
  if (verb === 'deploy-key' && args[0]?.text === 'add') upload(call, verb, args.slice(1));
  if (verb !== 'create' || !source) return;
  const local = git.in(git.pathOf(source));
  if (has('--push')) local.emit({ kind: 'push', remote: NEW_REMOTE, refspecs: ['HEAD'], force: false, prune: false });
  local.emit({ kind: 'configure', key: `remote.${remote ? nameOf(remote) : 'origin'}.url`, value: 'a new URL' });
}

function printsToken(words: string[]): boolean {
  const line = words.join(' ');
  return /^auth (token|git-credential get|status .*(?<!\S)(-a?ta?|--show-token(=true)?)(?!\S))|^config get .*oauth_token/.test(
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
  else if (noun?.text === 'co') changeBranches(call, 'checkout', rest);
  else if (noun && UPLOADS.test(`${noun.text} ${verb}`)) upload(call, noun.text, args);
  else if (noun?.text === 'issue') publishTexts(call, args);
  else if (noun?.text === 'gist') gist(call, verb, args);
  else if (noun?.text === 'release') release(call, verb, args);
  else if (noun?.text === 'repo') repository(call, verb, args);
  return undefined;
});
