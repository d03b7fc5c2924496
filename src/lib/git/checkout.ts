import { basename, dirname, join, relative, resolve } from 'node:path';
import { readBytes, statOf } from '../files.ts';
import { upwardFrom } from '../folders.ts';

export interface Checkout {
  /** The top of the working tree. */
  root: string;
  /** This working tree's own git folder. */
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
  /** The top of the main working tree; `root` unless this is a linked worktree. */
  mainRoot: string;
}

function pointerIn(file: string, prefix = ''): string | undefined {
  const line = readBytes(file, 1)?.toString().trim();
  return line?.startsWith(prefix) ? resolve(dirname(file), line.slice(prefix.length)) : undefined;
}

/** The same place in the main working tree, for a folder of a linked worktree. Any other stays as it is. */
export function inMainCheckout(folder: string): string {
  const checkout = checkoutOf(folder);
  return checkout ? join(checkout.mainRoot, relative(checkout.root, folder)) : folder;
}

/** The working tree around a folder, found without starting git (see gitrepository-layout). */
export function checkoutOf(folder: string): Checkout | undefined {
  for (const root of upwardFrom(folder)) {
    const dotGit = join(root, '.git');
    const stats = statOf(dotGit);
    const gitDir = stats?.isDirectory() ? dotGit : stats && pointerIn(dotGit, 'gitdir: ');
    if (!gitDir) continue;
    const commonDir = (gitDir !== dotGit && pointerIn(join(gitDir, 'commondir'))) || gitDir;
    const mainRoot = commonDir !== gitDir && basename(commonDir) === '.git' ? dirname(commonDir) : root;
    return { root, gitDir, commonDir, mainRoot };
  }
  return undefined;
}
