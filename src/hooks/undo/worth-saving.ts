import { basename, dirname, join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { entriesOf } from '../../lib/folders.ts';
import { DISPOSABLE_MARKERS, isToolMade, outputFolderIn } from '../bash-guard/disposable.ts';

/** Databases, dumps and backups, which are never build output. */
export const DATA = /\.(?:sqlite3?|db|duckdb|sql|dump|bak)(?:\.\w+|-wal)?$/i;

const MANIFESTS = `package.json Cargo.toml pom.xml build.gradle build.gradle.kts CMakeLists.txt pyproject.toml setup.py
  pubspec.yaml mix.exs`.split(/\s+/);

const holdsOneOf = (folder: string, names: string[]): boolean => names.some((name) => statOf(join(folder, name)));

export const isDisposableFolder = (path: string): boolean =>
  isToolMade(basename(path)) || holdsOneOf(path, DISPOSABLE_MARKERS);

export const isDisposableFile = (path: string): boolean => isToolMade(basename(path)) && !path.endsWith('.bak');

/** A temp folder is not among these, since people keep things there. */
export function isNamedAsOutput(folder: string): boolean {
  const name = basename(folder);
  return !!outputFolderIn(`${name}/`) && !/^\.?te?mp$/.test(name);
}

/** Where no ignore file tells, `build` is output beside a manifest, and source in `src/build`. */
export const liesWhereOutputDoes = (folder: string): boolean => holdsOneOf(dirname(folder), MANIFESTS);

/** The databases and dumps that lie directly in a folder of output. */
export function dataFilesIn(folder: string): string[] {
  const entries = entriesOf(folder).filter((entry) => entry.isFile() && DATA.test(entry.name));
  return entries.map(({ name }) => join(folder, name));
}
