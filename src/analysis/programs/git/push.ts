import { isKnown, TAGS } from '../../../lib/git/names.ts';
import { MERGE_REQUEST } from '../../git/forge-api.ts';
import { remotesNamed } from '../../git/remote.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { isOn, nameOf } from './arguments.ts';
import type { Command } from './git-call.ts';
import { runHooks } from './run-hooks.ts';

const SYNTAX = {
  values: '-o --push-option --repo --receive-pack --exec --recurse-submodules',
  flags: `--all --branches --mirror --delete --tags --dry-run --no-dry-run --porcelain --force --no-force --prune
    --force-with-lease --no-force-with-lease --force-if-includes --set-upstream --progress --verify --no-verify --verbose --follow-tags --atomic`,
};

/** `tag NAME` is short for the tag's full name. */
function refspecsOf(words: string[], deletes: boolean): string[] {
  return words
    .flatMap((word, place) => (words[place - 1] === 'tag' ? TAGS + word : word === 'tag' ? [] : word))
    .map((refspec) => (deletes ? `:${refspec}` : refspec));
}

function leasesOf(parsed: Parsed): string[] {
  if (!isOn(parsed, '--force-with-lease')) return [];
  const given = parsed.options.filter(({ name }) => name === '--force-with-lease');
  return given.map(({ value }) => (value ? nameOf(value).replace(/:.*/, '') : ''));
}

/** GitLab's push options that have a merge request merged once its checks pass. */
const AUTO_MERGE = /^(?:merge_request|mr)\.(?:auto_merge|merge_when_pipeline_succeeds|mwps)$/;

export const push: Command = (git) => {
  const parsed = parseOptions(git.args, SYNTAX);
  if (isOn(parsed, '-n --dry-run') || parsed.has('-h --help')) return;
  const [remote = parsed.value('--repo')?.text, ...words] = parsed.operands.map(nameOf);
  // An unknown word that stands alone may hold refspecs too, unless its own name says what it is.
  if (remote && !isKnown(remote) && words.length === 0 && !/remote|origin|url|[:@]/i.test(remote)) words.push(remote);
  const tags = isOn(parsed, '--tags') ? [`${TAGS}*`] : [];
  runHooks(git, parsed, 'pre-push');
  for (const member of remote ? remotesNamed(remote, git.site()) : [undefined])
    git.emit({
      kind: 'push',
      remote: member,
      refspecs: [...refspecsOf(words, isOn(parsed, '-d --delete')), ...tags],
      every: isOn(parsed, '--mirror') ? 'ref' : isOn(parsed, '--all --branches') ? 'branch' : undefined,
      force: isOn(parsed, '-f --force'),
      leases: leasesOf(parsed),
      prune: isOn(parsed, '--prune'),
    });
  if (parsed.values('-o --push-option').some(({ text }) => AUTO_MERGE.test(text))) git.emit(MERGE_REQUEST);
};

export const subtree: Command = (git) => {
  const { operands } = parseOptions(git.args, { values: '-P --prefix -m --message -b --branch --annotate --onto' });
  const [verb, remote, refspec] = operands.map(nameOf);
  if (verb !== 'push' || !refspec) return;
  const refspecs = [refspec.includes(':') ? refspec.replace(/^\+/, '') : `HEAD:${refspec}`];
  git.emit({ kind: 'push', remote, refspecs, force: false, prune: false });
};
