import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import type { Restore } from '../../../lib/git/actions.ts';
import { everything } from '../../../lib/git/pathspec.ts';
import { refsAt } from '../../git/replay-refs.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { literal, textsOf } from '../../values.ts';
import { isOn, nameOf, pathOperands } from './arguments.ts';
import type { Command, GitCall } from './git-call.ts';
import { overwrite } from './stage.ts';

export const DISCARD_ALL: Restore = { kind: 'restore', paths: everything, from: 'commit', to: 'both', whole: true };

export function discardAll(git: GitCall, parsed: Parsed): void {
  const submodules = isOn(parsed, '--recurse-submodules') ? git.submodules() : [];
  for (const each of [git, ...submodules.map((folder) => git.in(folder))]) each.emit(DISCARD_ALL);
}

/** Whether an operand before any `--` names files. Where it could be a ref as well, git takes it for that. */
export function namesFiles(git: GitCall, arg: Arg): boolean {
  if (!arg.known) return false;
  if (/^[.:]|[*?[]/.test(arg.text)) return true;
  // Where there is no folder to look in, an ending such as `.ts` has to tell.
  if (git.call.elsewhere) return /\.[a-z]{2,}$|\/$/.test(arg.text);
  return statOf(git.file(arg).text) !== undefined && refsAt(git.site()).find(arg.text, git.repo) === undefined;
}

export function restoreFiles(git: GitCall, files: Arg[], from: Restore['from'], to: Restore['to']): undefined {
  if (to !== 'index') overwrite(git, files);
  if (files.length > 0) git.emit({ kind: 'restore', paths: git.paths(files), from, to });
}

export const restore: Command = (git) => {
  const parsed = parseOptions(git.args, {
    values: '-s --source --conflict --pathspec-from-file',
    flags: '--staged --worktree --patch',
  });
  if (parsed.has('-p --patch')) return;
  const staged = isOn(parsed, '-S --staged');
  const to = !staged ? 'tree' : isOn(parsed, '-W --worktree') ? 'both' : 'index';
  restoreFiles(git, pathOperands(parsed), staged || parsed.has('-s --source') ? 'commit' : 'index', to);
};

export const reset: Command = (git) => {
  const parsed = parseOptions(git.args, {
    values: '--pathspec-from-file',
    flags: '--soft --mixed --hard --merge --keep --patch --help',
  });
  if (parsed.has('-p --patch')) return;
  const mode = parsed.options.findLast(({ name }) => /^--(soft|mixed|hard|merge|keep)$/.test(name))?.name ?? '--mixed';
  const [first] = parsed.operands;
  const revision =
    first && parsed.dashesAt !== 0 && !(mode === '--mixed' && namesFiles(git, first)) ? nameOf(first) : undefined;
  const files = pathOperands(parsed, revision ? 1 : 0);
  if (files.length > 0) return restoreFiles(git, files, 'commit', 'index');
  if (mode === '--hard') discardAll(git, parsed);
  const abandons = mode !== '--soft' && mode !== '--mixed';
  if (revision && revision !== 'HEAD') git.emit({ kind: 'set-ref', ref: 'HEAD', to: revision, abandons });
  if (mode === '--mixed') git.emit({ ...DISCARD_ALL, to: 'index' });
};

export const clean: Command = (git) => {
  const parsed = parseOptions(git.args, { values: '-e --exclude', flags: '--dry-run --force --interactive --quiet' });
  if (isOn(parsed, '-n --dry-run') || parsed.has('-i --interactive')) return;
  // A second --force takes nested repositories too, so each one is kept.
  const flags = parsed.options.map(({ name }) => name).filter((name) => /^(-[dxXf]|--force)$/.test(name));
  const excluded = textsOf(parsed.values('-e --exclude')).map((pattern) => `--exclude=${pattern}`);
  const named =
    parsed.operands.length > 0 && parsed.operands.every(({ known }) => known) ? parsed.operands : [literal('.')];
  const selection = [...flags, ...excluded, '--', ...textsOf(named)];
  if (parsed.has('-x -X')) overwrite(git, parsed.operands);
  git.emit({ kind: 'clean', selection, paths: git.paths(named), forced: parsed.has('-f --force') });
};

export const checkoutIndex: Command = (git) => {
  const { operands, has } = parseOptions(git.args, { values: '--prefix --stage' });
  if (!has('-f --force') || has('--prefix --temp')) return;
  git.emit({ kind: 'restore', paths: git.paths(operands), from: 'index', to: 'tree' });
};

export const readTree: Command = (git) => {
  const { has } = parseOptions(git.args);
  return has('--reset') && has('-u') && !has('-n --dry-run') ? git.emit(DISCARD_ALL) : undefined;
};
