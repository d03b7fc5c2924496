import { join } from 'node:path';
import { entryAt } from '../paths/links.ts';
import { ignoresCase } from '../paths/spelling.ts';
import { itemsOf } from './query.ts';
import type { Repository } from './repository.ts';
import { literalPathspecs } from './status.ts';

/** The tags of `ls-files -v`. A reset, checkout or stash overwrites an assume-unchanged file, and spares a skip-worktree one. */
const TAGS = { 'assume-unchanged': 'h', any: 'hsS' };

/** Edited files that `git status` calls clean, because the index tells git not to look at them. */
export function hiddenEdits(repo: Repository, flag: keyof typeof TAGS, under: readonly string[] = []): string[] {
  if (repo.madeBy) return [];
  const flagged = itemsOf(
    repo.ask(['ls-files', '-z', '--stage', '-v', '--', ...literalPathspecs(under, ignoresCase(repo.root, '.git'))]),
  )
    .filter((item) => TAGS[flag].includes(item.charAt(0)))
    .map((item) => ({ blob: item.split(' ')[2], path: item.slice(item.indexOf('\t') + 1) }))
    .filter(({ path }) => entryAt(join(repo.root, path))?.isFile());
  if (flagged.length === 0) return [];
  const input = flagged.map(({ path }) => `${JSON.stringify(path)}\n`).join('');
  const blobs = repo.require(['hash-object', '--stdin-paths'], { input }).split('\n');
  return flagged.filter(({ blob }, at) => blob !== blobs[at]).map(({ path }) => path);
}
