import { sep } from 'node:path';
import { HEADS, isKnown } from '../../../lib/git/names.ts';
import { askGit } from '../../../lib/git/query.ts';
import { refsAt } from '../../git/replay-refs.ts';
import { stepsBefore } from '../../git/site.ts';
import type { Output } from '../../program.ts';
import { deferred, linesOf, textsOf } from '../../values.ts';
import type { Command, GitCall } from './git-call.ts';

/** A longer list is left unknown, as the output of any other program is. */
const MAX_LINES = 1000;

/** The output of a read-only command. It is worked out if the line uses it, and unknown if git cannot tell. */
function answer(git: GitCall, compute: () => string | undefined, via?: Output['via']): Output {
  const attempt = (): string | undefined => {
    try {
      return compute();
    } catch {
      return undefined;
    }
  };
  return git.cwd && git.call.outputMatters ? deferred(attempt, { via }) : {};
}

/** Runs the same query in git, if each option is among the harmless ones and the line has changed nothing yet. */
export function queryGit(git: GitCall, command: string, harmless: RegExp, via?: Output['via']): Output {
  const isSafe = git.args.every(
    ({ text, known }) => known && (!text.startsWith('-') || text === '--' || harmless.test(text)),
  );
  const { cwd } = git;
  if (!isSafe || !cwd) return {};
  const site = git.site();
  const ask = (): string | undefined => {
    const text =
      stepsBefore(site).length > 0 ? undefined : askGit({ ...site.repo.folder, cwd }, [command, ...textsOf(git.args)]);
    return text !== undefined && linesOf(text).length <= MAX_LINES ? text : undefined;
  };
  return answer(git, ask, via);
}

/** `print` is given the branch at this point of the line, or undefined on a detached HEAD. */
export function currentBranch(git: GitCall, print: (branch: string | undefined) => string | undefined): Output {
  const site = git.site();
  git.line.checksBranch ||= git.call.outputMatters;
  return answer(git, () => {
    const refs = refsAt(site);
    const isUnsure = site.certain && refs.headOf(site.repo).otherwise.length > 0;
    const text = isUnsure ? undefined : print(refs.branchOf(site.repo));
    // The unknown name of a branch that the line made is passed on, so that a later push recognizes it.
    const isUsable = text && (isKnown(text) || refs.created.has(refs.headOf(site.repo).ref));
    return isUsable ? `${text}\n` : undefined;
  });
}

const typed = (git: GitCall): string =>
  textsOf(git.args)
    .filter((text) => !/^(-q|--quiet)$/.test(text))
    .join(' ');

export const revParse: Command = (git) => {
  if (typed(git) === '--show-toplevel') return answer(git, () => `${git.repo.root.replaceAll(sep, '/')}\n`);
  if (/^--abbrev-ref (HEAD|@)$/.test(typed(git))) return currentBranch(git, (branch) => branch ?? 'HEAD');
  return queryGit(
    git,
    'rev-parse',
    /^--(abbrev-ref|symbolic-full-name|show-cdup|show-prefix|(absolute-)?git-(common-)?dir)$/,
  );
};

export const symbolicRef: Command = (git) => {
  if (typed(git) === 'HEAD') return currentBranch(git, (branch) => branch && HEADS + branch);
  if (/^(--short HEAD|HEAD --short)$/.test(typed(git))) return currentBranch(git, (branch) => branch);
  // With a second name, the command would write.
  const [, moved] = /^HEAD refs\/heads\/(\S+)$/.exec(typed(git)) ?? [];
  if (moved) return git.emit({ kind: 'switch', to: moved });
  return /^(--short )?\S+( --short)?$/.test(typed(git)) ? queryGit(git, 'symbolic-ref', /^(-q|--quiet|--short)$/) : {};
};

// Other formats can start gpg.
const LISTING = /^(-[arl]|--(list|all|remotes|no-color|(no-)?(merged|contains)(=.*)?|format=%\(refname(:short)?\)))$/;

export const listBranches: Command = (git) => queryGit(git, 'branch', LISTING);

export const forEachRef: Command = (git) => queryGit(git, 'for-each-ref', LISTING);

export const listRemotes: Command = (git) => queryGit(git, 'remote', /^-v$/);

export const describe: Command = (git) => queryGit(git, 'describe', /^--(tags|always|exact-match|abbrev=\d+)$/);

export const lsFiles: Command = (git) =>
  queryGit(
    git,
    'ls-files',
    /^(-[cdmoiz]+|--(cached|deleted|modified|others|ignored|directory|exclude-standard))$/,
    'find',
  );
