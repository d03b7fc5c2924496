import { delimiter, join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import type { GitFolder } from '../../lib/git/query.ts';
import { plumbingIn } from '../../lib/git/state.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest } from '../../lib/text.ts';

/**
 * `objects/<sha256>` holds file contents, for all projects, and `links/` hard links to files that a call is about to
 * remove. In `projects/<digest>/`, `open/` holds unfinished calls, and `steps/<day>.jsonl` one `Step` a line, where a
 * later line replaces an earlier one with the same id. `repositories/<digest>/` holds a repository's history.
 */
export const storeFolder = (place: Place): string => join(place.stateDir, 'undo', 'v1');

export const repositoriesFolder = (place: Place): string => join(storeFolder(place), 'repositories');

/** A bare repository without refs, which holds all the objects that the git folder `commonDir` has had. */
export const keptFolderOf = (commonDir: string, place: Place): string =>
  join(repositoriesFolder(place), digest(commonDir));

/** Reads a git folder's objects without the working tree, which a call may have removed. No filter runs on them. */
export function gitFolderAt(folder: string, { env }: Place): GitFolder {
  return plumbingIn(folder, { ...env, GIT_DIR: folder, GIT_WORK_TREE: folder });
}

/** The same, with the objects that git has lost since, or even with the git folder gone. */
export function withKeptObjects(commonDir: string, place: Place): GitFolder {
  const kept = keptFolderOf(commonDir, place);
  if (!statOf(kept)) return gitFolderAt(commonDir, place);
  if (!statOf(join(commonDir, 'HEAD')) || !statOf(join(commonDir, 'objects'))) return gitFolderAt(kept, place);
  const git = gitFolderAt(commonDir, place);
  const objects = join(kept, 'objects');
  // Git reads a list, in which a quoted entry may hold the separator.
  const entry = objects.includes(delimiter) ? JSON.stringify(objects) : objects;
  return { ...git, env: { ...git.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
}
