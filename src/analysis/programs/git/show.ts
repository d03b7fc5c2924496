import { basename, join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { isInside } from '../../../lib/files.ts';
import { askGit } from '../../../lib/git/query.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { regExpOf } from '../../../lib/patterns.ts';
import { isEnvFileName } from '../../../lib/secrets/env-file.ts';
import { carriedBy } from '../../content.ts';
import { stepsBefore } from '../../git/site.ts';
import { readFile } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import type { Output } from '../../program.ts';
import { literal, sliceOf } from '../../values.ts';
import { queryGit } from './answers.ts';
import type { Command, GitCall } from './git-call.ts';

const HISTORY = {
  values: '-S -G -L -n -O --grep --author --committer --since --until --after --before',
  attached: '-U -M -C -B',
};
const PATCHES = '-p -u --patch -U --unified --cc --word-diff --patch-with-stat';
const SUMMARIES = '--stat --numstat --shortstat --name-only --name-status --summary --raw --quiet -s --no-patch';

/** The file in `REVISION:PATH`, which starts at the top unless it starts with a dot folder, or the operand itself. */
function fileIn(git: GitCall, arg: Arg): Arg[] {
  if (/^:[!^(]/.test(arg.text)) return [];
  const start = /^(?::\d:|(?:[^:{]|\{[^}]*\})*:\/?)/.exec(arg.text)?.[0].length ?? 0;
  if (start === 0 || /^[a-z]:[\\/]/i.test(arg.text)) return [git.file(arg)];
  const path = arg.text.slice(start);
  return [/^\.\.?\//.test(path) ? git.file(sliceOf(arg, start)) : literal(join(git.repo.root, path))];
}

/** Output that shows what the named files hold or once held. */
function shown(git: GitCall, operands: readonly Arg[]): Output {
  return { carries: carriedBy(operands.flatMap((arg) => fileIn(git, arg)).map((file) => readFile(git.call, file))) };
}

/** Git is asked only about env files, since asking about every operand would slow ordinary calls down. */
function isUnknownToGit(git: GitCall, arg: Arg): boolean {
  const path = isEnvFileName(basename(arg.text)) && !/[:*?[]/.test(arg.text) && git.pathOf(arg);
  const { cwd } = git;
  if (!path || !cwd || !isInside(path, git.repo.root) || stepsBefore(git.site()).length > 0) return false;
  const hasNone = (...query: string[]): boolean => askGit({ ...git.repo.folder, cwd }, [...query, '--', path]) === '';
  return hasNone('ls-files') && hasNone('rev-list', '-1', '--all', '--reflog');
}

/** The same for a patch, which has nothing of a file that git never tracked. */
function shownInPatch(git: GitCall, operands: readonly Arg[]): Output {
  // With a path outside the repository, `git diff` compares any two files.
  const isOutside = (arg: Arg): boolean => !isInside(git.pathOf(arg) ?? '', git.repo.root);
  const comparesFiles = (): boolean => git.args.some(({ text }) => text === '--no-index') || operands.some(isOutside);
  return shown(
    git,
    operands.filter((arg) => !isUnknownToGit(git, arg) || comparesFiles()),
  );
}

const showsPatch = ({ has }: Parsed): boolean => has(PATCHES) || !has(SUMMARIES);

export const show: Command = (git) => {
  const parsed = parseOptions(git.args, HISTORY);
  // A summary takes the place of a patch, but not of a file that is asked for whole.
  return shownInPatch(
    git,
    showsPatch(parsed) ? parsed.operands : parsed.operands.filter(({ text }) => /.:/.test(text)),
  );
};

export const diff: Command = (git) =>
  git.args.some(({ text }) => text === '--name-only')
    ? queryGit(git, 'diff', /^(-z|--(name-only|cached|staged|relative|diff-filter=\w+))$/, 'find')
    : show(git);

export const log: Command = (git) => {
  const { operands, has, values } = parseOptions(git.args, HISTORY);
  const traced = values('-L').map((range) => sliceOf(range, range.text.lastIndexOf(':') + 1));
  return shownInPatch(git, [...traced, ...(has(PATCHES) ? operands : [])]);
};

export const blame: Command = (git) => {
  const { operands, values } = parseOptions(git.args, {
    values: '-L -S --contents --ignore-rev --ignore-revs-file --date',
  });
  return shown(git, [...operands, ...values('--contents')]);
};

export const catFile: Command = (git) => {
  const { operands, has } = parseOptions(git.args);
  return has('-e -t -s') ? undefined : shown(git, operands);
};

export const archive: Command = (git) => {
  const { operands, values } = parseOptions(git.args, { values: '-o --output --format --prefix --remote --add-file' });
  return shown(git, [...operands.slice(1), ...values('--add-file')]);
};

export const grep: Command = (git) => {
  const { operands, has, values } = parseOptions(git.args, {
    values: '-e -f -A -B -C -m --max-count --max-depth --threads',
  });
  if (has('-l -L -c -q --name-only --files-with-matches --files-without-match --count --quiet')) return;
  const patterns = has('-e -f') ? values('-e') : operands.slice(0, 1);
  const targets = operands.slice(has('-e -f') ? 0 : 1);
  // Git searches ignored files only with these options.
  if (has('--no-exclude-standard') || (has('--no-index') && !has('--exclude-standard'))) {
    const pattern = regExpOf(patterns.map(({ text }) => text.replaceAll('\\|', '|')).join('|'), 'i');
    const folders = (targets.length > 0 ? targets : [literal('.')])
      .flatMap((arg) => git.pathOf(arg) ?? [])
      .filter(isFolder);
    for (const path of folders)
      git.call.emit({ kind: 'search', path, pattern, include: [], exclude: [], hidden: true });
  }
  // A pattern for env files among other targets only widens a search of the project, whose output is redacted.
  const isForEnvFiles = ({ text }: Arg): boolean => isEnvFileName(basename(text).replaceAll('*', ''));
  const isWide = !targets.every(isForEnvFiles) && targets.every(({ text }) => text.includes('*'));
  return shown(git, isWide ? targets.filter((arg) => !isForEnvFiles(arg)) : targets);
};

export const credential: Command = ({ args, call }) => {
  if (args[0]?.text === 'fill') call.emit({ kind: 'credential', command: 'git credential fill' });
  return undefined;
};
