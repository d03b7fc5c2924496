import { basename, dirname, isAbsolute, join, parse } from 'node:path';
import { isInside, relativeInside, statOf } from '../../lib/files.ts';
import { entriesOf } from '../../lib/folders.ts';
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
  manifestTestFor,
} from '../../lib/paths/tool-names.ts';
import { orUndefined } from '../../lib/values.ts';
import { isBackup, isDataFile } from './data-files.ts';

/** Each kind of evidence that a file can be made again, and whether it is certain. */
const IS_CERTAIN = {
  /** A name that only a tool uses. */
  'tool-name': true,
  /** A folder with the marker file of a virtualenv or a cache. */
  marker: true,
  /** An ignored `dist`, `build`, `target` or the like, beside the manifest of a tool that makes it. */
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

/** What marks a virtualenv, a conda environment, and a cache that follows the Cache Directory Tagging Specification. */
const MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG'];

const SOURCES = '.ts .tsx .mts .cts .jsx .coffee .scss .sass .less'.split(' ');

/** From the home folder. */
const CACHES =
  `.cache Library/Caches Library/Developer/Xcode/DerivedData AppData/Local/npm-cache AppData/Local/pip/Cache
  AppData/Local/Temp .npm .gradle/caches .m2/repository .cargo/registry`.split(/\s+/);

/** Whether an ignored file or folder is, going by its name or by a source of that name beside it, made by a build. */
function isGenerated(path: string): boolean {
  const stem = path.replace(/\.(?:[cm]?js|css)$/, '');
  return (stem !== path && SOURCES.some((extension) => statOf(stem + extension))) || isGeneratedName(basename(path));
}

/** What is looked up once for each folder in an event. */
const foldersOf = memoize(({ env }: Place) => ({
  hasMarker: memoize((folder: string) => MARKERS.some((name) => statOf(join(folder, name)))),
  isBesideManifest: memoize((folder: string) => {
    const isManifest = manifestTestFor(basename(folder));
    return !!isManifest && entriesOf(dirname(folder)).some(({ name }) => isManifest(name));
  }),
  isIgnored: memoize((folder: string) => {
    const git = { cwd: dirname(folder), env };
    return !!checkoutOf(git.cwd) && !!orUndefined(() => askGit(git, ['check-ignore', '--', `${basename(folder)}/`]));
  }),
  evidence: new Map<string, Disposable[]>(),
}));

type Evidence = Disposable['evidence'];

function evidenceOfFile(path: string, { ignored }: KnownOfPath): Evidence | undefined {
  if (isToolName(basename(path))) return 'tool-name';
  if (isLeftoverName(basename(path))) return 'leftover-name';
  return ignored === path && isGenerated(path) ? 'generated-name' : undefined;
}

function evidenceOfFolder(folder: string, place: Place, { ignored }: KnownOfPath): Evidence | undefined {
  const name = basename(folder);
  const { hasMarker, isBesideManifest, isIgnored } = foldersOf(place);
  if (isToolName(name)) return 'tool-name';
  if (hasMarker(folder)) return 'marker';
  if (isBesideManifest(folder) && (ignored === undefined ? isIgnored(folder) : ignored && isInside(folder, ignored)))
    return 'build-folder';
  if (isBuildName(name) || isOutputName(name)) return 'output-name';
  if (isTempName(name)) return 'temp-name';
  return ignored === folder && isGenerated(folder) ? 'generated-name' : undefined;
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

const isToolsOwn = ({ evidence }: Disposable): boolean => evidence === 'tool-name' || evidence === 'marker';

/** The evidence about a folder and each one above it, from the top down. It ends at a folder that is a tool's own. */
function evidenceAlong(folder: string, top: string, place: Place, known: KnownOfPath): Disposable[] {
  const remembered = foldersOf(place).evidence;
  const key = `${folder}\0${top}\0${known.ignored}`;
  let found = remembered.get(key);
  if (found) return found;
  const isBelowTop = !!relativeInside(top, folder);
  found = isBelowTop ? evidenceAlong(dirname(folder), top, place, known) : [];
  const evidence = isBelowTop && !found.some(isToolsOwn) && evidenceOfFolder(folder, place, known);
  if (evidence) found = [...found, disposable(evidence, folder)];
  remembered.set(key, found);
  return found;
}

/** The best evidence that a real path can be made again. A folder of output may still hold a backup: see `backupsIn`. */
export function disposableAt(path: string, place: Place, known: KnownOfPath): Disposable | undefined {
  const outside = known.top ? undefined : outsideProject(path, place);
  if (outside) return outside;
  const isFile = !(known.isFolder ?? isFolder(path));
  const along = evidenceAlong(isFile ? dirname(path) : path, known.top ?? topOf(path, place), place, known);
  const inTool = along.find(isToolsOwn);
  if (inTool) return inTool;
  const own = isFile && evidenceOfFile(path, known);
  const found = own ? [...along, disposable(own, path)] : along;
  const best = found.find(({ certain }) => certain) ?? found[0];
  if (!best || isBackup(path)) return undefined;
  // A build may have copied a database into its output, but so may a person.
  return best.evidence === 'build-folder' && isDataFile(path) ? disposable('output-name', best.path) : best;
}

/** The databases and dumps at the top of a folder that is otherwise certain to be disposable. */
export function dataFilesAmong({ evidence }: Disposable, folder: string): string[] {
  const entries = evidence === 'build-folder' ? entriesOf(folder) : [];
  return entries.flatMap((entry) => (entry.isFile() && isDataFile(entry.name) ? join(folder, entry.name) : []));
}
