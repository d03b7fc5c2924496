import { basename, dirname, isAbsolute, join, parse, sep } from 'node:path';
import { isInside, relativeInside, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';
import { isFolder, isInProject, isTemporary, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import {
  isBuildName,
  isGeneratedName,
  isLeftoverName,
  isOutputName,
  isTempName,
  isToolName,
} from '../../lib/paths/tool-names.ts';
import { orUndefined } from '../../lib/values.ts';
import { isBackup, isDataFile } from './data-files.ts';

/** Each kind of evidence that a file can be made again, and whether it is certain. */
const IS_CERTAIN = {
  /** A name that only a tool uses. */
  'tool-name': true,
  /** A folder with the marker file of a virtualenv or a cache. */
  marker: true,
  /** An ignored `dist`, `build`, `out`, `target` or `coverage` beside a manifest. */
  'build-folder': true,
  /** One of the user's cache folders, outside the project. */
  'cache-folder': true,
  /** The system's temp folder, outside the project. */
  'temp-folder': false,
  'leftover-name': false,
  'output-name': false,
  'temp-name': false,
  /** Ignored, and named as generated code is. */
  'generated-name': false,
};

/** It does not say whether git tracks a file. An edit to a tracked file is work, wherever the file lies. */
export interface Disposable {
  evidence: keyof typeof IS_CERTAIN;
  /** What the evidence is about: the path itself, or a folder above it. */
  path: string;
  certain: boolean;
}

/** What the caller knows already, and what then need not be looked up. */
export interface KnownOfPath {
  /** The top of the repository or project. Only the names below it count. */
  top?: string;
  isFolder?: boolean;
  /** The path, or the folder above it, that git lists as ignored. False where git lists none. */
  ignored?: string | false;
}

/** Files that mark a virtualenv, and a cache that follows the Cache Directory Tagging Specification. */
export const DISPOSABLE_MARKERS = ['pyvenv.cfg', 'CACHEDIR.TAG'];

const MANIFESTS = `package.json Cargo.toml pom.xml build.gradle build.gradle.kts CMakeLists.txt pyproject.toml setup.py
  pubspec.yaml mix.exs`.split(/\s+/);

const SOURCES = '.ts .tsx .mts .cts .jsx .coffee .scss .sass .less'.split(' ');

/** From the home folder. */
const CACHES =
  `.cache Library/Caches Library/Developer/Xcode/DerivedData AppData/Local/npm-cache AppData/Local/pip/Cache
  AppData/Local/Temp .npm .gradle/caches .m2/repository .cargo/registry`.split(/\s+/);

const holdsOneOf = (folder: string, names: string[]): boolean => names.some((name) => statOf(join(folder, name)));

/** Where no ignore file tells, `build` is output beside a manifest, and source in `src/build`. */
export const isBesideManifest = (folder: string): boolean => holdsOneOf(dirname(folder), MANIFESTS);

/** Whether an ignored file or folder is, going by its name or by a source of that name beside it, made by a build. */
export function isGenerated(path: string): boolean {
  const stem = path.replace(/\.(?:[cm]?js|css)$/, '');
  return (stem !== path && SOURCES.some((extension) => statOf(stem + extension))) || isGeneratedName(basename(path));
}

/** Whether a path, from the top of the project, is or lies in something that is named as tools name their files. */
export function isToolMade(path: string): boolean {
  const names = path.split('/');
  return (isBackup(path) ? names.slice(0, -1) : names).some((name) => isToolName(name) || isLeftoverName(name));
}

/** The same for a folder's own name, or a marker file in it. */
export const isToolFolder = (path: string): boolean =>
  isToolMade(basename(path)) || holdsOneOf(path, DISPOSABLE_MARKERS);

/** The start of a path up to its first folder that is named as output is. */
export function outputFolderIn(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const index = folders.findIndex((name) => isBuildName(name) || isOutputName(name) || isTempName(name));
  return index < 0 ? undefined : folders.slice(0, index + 1).join('/');
}

/** What is looked up once for each folder in an event. */
const foldersOf = memoize(({ env }: Place) => ({
  hasMarker: memoize((folder: string) => holdsOneOf(folder, DISPOSABLE_MARKERS)),
  isIgnored: memoize((folder: string) => {
    const git = { cwd: dirname(folder), env };
    return !!checkoutOf(git.cwd) && !!orUndefined(() => askGit(git, ['check-ignore', '--', `${basename(folder)}/`]));
  }),
}));

type Evidence = Disposable['evidence'];

function evidenceOfFile(path: string, { ignored }: KnownOfPath): Evidence | undefined {
  if (isToolName(basename(path))) return 'tool-name';
  if (isLeftoverName(basename(path))) return 'leftover-name';
  return ignored === path && isGenerated(path) ? 'generated-name' : undefined;
}

function evidenceOfFolder(folder: string, place: Place, known: KnownOfPath): Evidence | undefined {
  const name = basename(folder);
  const { hasMarker, isIgnored } = foldersOf(place);
  if (isToolName(name)) return 'tool-name';
  if (hasMarker(folder)) return 'marker';
  if (isBuildName(name)) {
    const { ignored = isBesideManifest(folder) && isIgnored(folder) && folder } = known;
    return ignored && isInside(folder, ignored) && isBesideManifest(folder) ? 'build-folder' : 'output-name';
  }
  if (isOutputName(name)) return 'output-name';
  return isTempName(name) ? 'temp-name' : evidenceOfFile(folder, known);
}

const disposable = (evidence: Evidence, path: string): Disposable => ({
  evidence,
  path,
  certain: IS_CERTAIN[evidence],
});

function outsideProject(path: string, place: Place): Disposable | undefined {
  if (isInProject(path, place)) return undefined;
  const { XDG_CACHE_HOME: moved } = place.env;
  const caches = CACHES.map((cache) => join(realFolders(place).home, cache));
  if (moved && isAbsolute(moved)) caches.push(realPath(moved, place));
  const cache = caches.find((folder) => isInside(path, folder));
  if (cache) return disposable('cache-folder', cache);
  return isTemporary(path, place) ? disposable('temp-folder', path) : undefined;
}

function topOf(path: string, place: Place): string {
  const { home, roots } = realFolders(place);
  const around = [...roots, home].find((folder) => isInside(path, folder));
  return checkoutOf(dirname(path))?.root ?? around ?? parse(path).root;
}

/** The evidence about a path and each folder above it, from the top down. */
function evidenceAlong(path: string, place: Place, known: KnownOfPath): Disposable[] {
  const top = known.top ?? topOf(path, place);
  const names = relativeInside(top, path)?.split(sep).filter(Boolean) ?? [];
  return names.flatMap((_, index) => {
    const part = join(top, ...names.slice(0, index + 1));
    const isFile = index === names.length - 1 && !(known.isFolder ?? isFolder(path));
    const evidence = isFile ? evidenceOfFile(part, known) : evidenceOfFolder(part, place, known);
    return evidence ? disposable(evidence, part) : [];
  });
}

/** The best evidence that a real path can be made again. A folder of output may still hold a backup: see `backupsIn`. */
export function disposableAt(path: string, place: Place, known: KnownOfPath): Disposable | undefined {
  const outside = known.top ? undefined : outsideProject(path, place);
  if (outside) return outside;
  const found = evidenceAlong(path, place, known);
  const inTool = found.find((each) => each.path !== path && ['tool-name', 'marker'].includes(each.evidence));
  if (inTool || isBackup(path)) return inTool;
  const best = found.find(({ certain }) => certain) ?? found[0];
  // A build may have copied a database into its output, but so may a person.
  return best?.evidence === 'build-folder' && isDataFile(path) ? disposable('output-name', best.path) : best;
}
