import { join, relative } from 'node:path';
import { isInside } from '../files.ts';
import { upwardFrom } from '../folders.ts';
import { checkoutOf } from '../git/checkout.ts';
import { addedRootOf } from '../paths/paths.ts';
import type { Place } from '../paths/place.ts';

/** `folder` and those above it, as far as the top of its working tree or, without git, of the project. */
export function foldersAbove(folder: string, place: Place): string[] {
  const top =
    checkoutOf(folder)?.root ?? place.roots.find((root) => isInside(folder, root)) ?? addedRootOf(folder, place);
  return top && isInside(folder, top) ? [...upwardFrom(folder)].filter((parent) => isInside(parent, top)) : [folder];
}

/** Where a user's command runs for work in `folder`: the project's folder, in the worktree that the work is in. */
export function projectFolderFor(folder: string, place: Place): string {
  for (const parent of upwardFrom(folder)) {
    const checkout = checkoutOf(parent);
    if (!checkout) break;
    if (place.roots.includes(checkout.mainRoot) && isInside(place.mainProject, checkout.mainRoot))
      return join(checkout.root, relative(checkout.mainRoot, place.mainProject));
  }
  return place.project;
}
