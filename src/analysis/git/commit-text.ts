import { join } from 'node:path';
import type { At, Commit, FileWrite } from '../../lib/git/actions.ts';
import { GitError } from '../../lib/git/failures.ts';
import { type FileText, PATCH_FLAGS, parsePatch } from '../../lib/git/patch.ts';
import { ANSWER_MEGABYTES, itemsOf } from '../../lib/git/query.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { fillInBinaryText, textOnDisk, wholeFile } from '../../lib/git/whole-files.ts';
import { LimitError, MEGABYTE } from '../../lib/limits.ts';
import { workToCommitAt } from './replay-work.ts';
import type { WorkFile } from './work.ts';

/** A partial clone may lack the old text of a file. All of the new text is scanned then. */
function patchIfAvailable(repo: Repository, diff: string[]): string | undefined {
  try {
    return repo.ask(diff);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** How files differ from a revision, in the index or in the working tree. */
function changesTo(repo: Repository, files: WorkFile[], since: string, side: 'index' | 'tree'): FileText[] {
  if (files.length === 0) return [];
  const paths = files.map(({ path }) => path);
  const diff = (base: string): string[] => [
    'diff-index',
    ...PATCH_FLAGS.split(' '),
    ...(side === 'index' ? ['--cached'] : []),
    '--end-of-options',
    base,
    '--',
    ...literalPathspecs(paths),
  ];
  const emptyTree = (): string => repo.require(['hash-object', '-t', 'tree', '--stdin'], { input: '' }).trim();
  const patch = patchIfAvailable(repo, diff(since)) ?? repo.require(diff(emptyTree()));
  const wanted = new Set(paths.map((path) => join(repo.root, path)));
  const changes = parsePatch(patch, repo.root).filter(({ path }) => wanted.has(path));
  fillInBinaryText(repo, changes, side === 'tree');
  return changes;
}

function newFiles(repo: Repository, files: WorkFile[]): FileText[] {
  // An ignored folder is one entry, and `git add -f` takes what is in it.
  const inside = (folder: string): string[] =>
    itemsOf(repo.ask(['ls-files', '-z', '--others', '--', ...literalPathspecs([folder])]));
  let room = ANSWER_MEGABYTES * MEGABYTE;
  return files
    .flatMap(({ path }) => (path.endsWith('/') ? inside(path) : path))
    .map((path) => {
      const text = textOnDisk(join(repo.root, path));
      room -= text.length;
      if (room < 0) throw new LimitError('the text of this commit', `${ANSWER_MEGABYTES} MB`);
      return wholeFile(join(repo.root, path), text);
    });
}

/** What the command itself writes into a file, on top of the changes that the file has already. */
function written(write: FileWrite): FileText {
  const text = write.after?.() ?? write.added ?? (write.from && textOnDisk(write.from));
  return wholeFile(write.path, text, textOnDisk(write.path));
}

/** Where the text of a file's next commit is to be found. */
function sourceOf({ index, isNew, isStaged }: WorkFile): 'index' | 'tree' | 'file' {
  if (index === 'staged' || index === 'committed' || (index === 'deleted' && isStaged)) return 'index';
  return isNew ? 'file' : 'tree';
}

/** Leaves out the files that hold the very text of a deleted one. */
function withoutRenamed(texts: FileText[]): FileText[] {
  const moved = new Set(texts.filter(({ added }) => added.length === 0).map(({ removed }) => removed.trimEnd()));
  return texts.filter(({ added }) => added.length !== 1 || !moved.has(added[0]?.text.trimEnd() ?? ''));
}

/**
 * The text that a commit would add to each file and remove from it. A rename adds nothing. For `--amend` that is what
 * changes now, or with `whole`, all that the new commit would hold.
 */
export function textOfCommit({ site, only, amend }: At<Commit>, whole = false): FileText[] {
  const { repo } = site;
  const work = workToCommitAt(site);
  if (!work) return [];
  if (amend && whole) work.rewind('HEAD~');
  const files = work.files.filter((file) => file.index !== file.head && (only?.(file.path) ?? true));
  const from = (source: string): WorkFile[] => files.filter((file) => sourceOf(file) === source);
  const writes = files.flatMap(({ index }) =>
    typeof index === 'object' && !work.renamed.has(index.from ?? '') ? index : [],
  );
  const deleted = new Set(files.flatMap(({ path, index }) => (index === 'deleted' ? join(repo.root, path) : [])));
  const recorded = new Set(files.map(({ path }) => join(repo.root, path)));
  const texts = withoutRenamed([
    ...work.unstashed.filter(({ path }) => recorded.has(path)),
    ...changesTo(repo, from('index'), work.base, 'index'),
    ...changesTo(repo, from('tree'), work.base, 'tree'),
    ...newFiles(repo, from('file')),
  ]);
  return [
    ...texts.map((text) => (deleted.has(text.path) ? { ...text, added: [] } : remainingLines(text, writes))),
    ...writes.map(written),
  ];
}

/** Of a file's added lines, those that are still there after the command has rewritten it. */
function remainingLines(text: FileText, writes: FileWrite[]): FileText {
  const after = writes.find(({ path }) => path === text.path)?.after?.();
  if (after === undefined) return text;
  const kept = new Set(after.split('\n'));
  const blanked = (run: string): string => run.replace(/[^\n]+/g, (line) => (kept.has(line) ? line : ''));
  return { ...text, added: text.added.map((run) => ({ ...run, text: blanked(run.text) })) };
}
