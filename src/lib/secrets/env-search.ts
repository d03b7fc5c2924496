import type { Dirent } from 'node:fs';
import { join } from 'node:path';
import { cacheUntilChanged, isInside } from '../files.ts';
import { entriesOf, upwardFrom } from '../folders.ts';
import type { Place } from '../paths/place.ts';
import { isEnvFileName } from './env-file.ts';

const GENERATED =
  /^(?:node_modules|vendor|dist|build|out|target|coverage|venv|__pycache__|Pods|\.(?!devcontainer|docker|config|envs?$|secrets).*)$/;

const listingOf = cacheUntilChanged((folder) => {
  const entries = entriesOf(folder);
  const pathOf = ({ name }: Dirent): string => join(folder, name);
  return {
    envFiles: entries.filter((entry) => !entry.isDirectory() && isEnvFileName(entry.name)).map(pathOf),
    folders: entries.filter((entry) => entry.isDirectory() && !GENERATED.test(entry.name)).map(pathOf),
  };
});

/** Looks for a project's env files, the nearest and shallowest first. */
export class EnvSearch {
  private readonly folders: Set<string>;
  private readonly queue: Iterator<string>;
  private listed = 0;

  constructor({ cwd, roots, project }: Place) {
    const around = [...upwardFrom(cwd)].filter((folder) => roots.some((root) => isInside(folder, root)));
    this.folders = new Set([...around, project, ...roots]);
    this.queue = this.folders.values();
  }

  /** Continues until `folderCount` folders in all have been listed, and returns the newly found files. */
  continueTo(folderCount: number): string[] {
    const files: string[] = [];
    for (; this.listed < Math.min(folderCount, this.folders.size); this.listed++) {
      const { envFiles, folders } = listingOf(this.queue.next().value);
      files.push(...envFiles);
      for (const folder of folders) this.folders.add(folder);
    }
    return files;
  }
}
