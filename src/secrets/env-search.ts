import { type Dirent, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Place } from '../effects/place.ts';
import { isInside } from '../support/files.ts';
import { upwardFrom } from '../support/folders.ts';
import { isEnvFileName } from './env-file.ts';

const GENERATED =
  /^(?:node_modules|vendor|dist|build|out|target|coverage|venv|__pycache__|Pods|\.(?!devcontainer|docker|config|envs?$|secrets).*)$/;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Looks for a project's env files, the nearest and shallowest first. It keeps nothing from one event to the next. */
export class EnvSearch {
  private readonly folders: Set<string>;
  private readonly queue: Iterator<string>;
  private listed = 0;

  constructor({ cwd, roots, project }: Place) {
    const around = [...upwardFrom(cwd)].filter((folder) => roots.some((root) => isInside(folder, root)));
    this.folders = new Set([...around, project, ...roots]);
    this.queue = this.folders.values();
  }

  /** The files that come to light by going on until `folderCount` folders in all have been listed. */
  goOnTo(folderCount: number): string[] {
    const files: string[] = [];
    for (; this.listed < Math.min(folderCount, this.folders.size); this.listed++) {
      const folder: string = this.queue.next().value;
      for (const entry of entriesOf(folder)) {
        if (!entry.isDirectory()) {
          if (isEnvFileName(entry.name)) files.push(join(folder, entry.name));
        } else if (!GENERATED.test(entry.name)) this.folders.add(folder + sep + entry.name);
      }
    }
    return files;
  }
}
