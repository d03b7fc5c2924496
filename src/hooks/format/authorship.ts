import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Effect } from '../../core/effect.ts';
import type { CallRecord } from '../../core/turn.ts';
import { fileTimeSlack } from '../../lib/clock.ts';
import { namesIn, readBytes, statOf } from '../../lib/files.ts';
import { askGit } from '../../lib/git/query.ts';
import type { Place } from '../../lib/paths/place.ts';
import { writingCallsDuring } from '../../workspace/authors/last-writer.ts';
import { matchesCommand, patternOf } from '../command-pattern.ts';
import { packageAround } from './code.ts';

/** How long after a package's manifest an install may still write the rest. */
const INSTALL_MS = 60_000;

const UNPACKERS =
  'tar,bsdtar,unzip,7z*,cpio,rsync,cp -r,cp -R,cp -a,git clone,gh repo clone,degit,tiged,giget,expand-archive'
    .split(',')
    .map(patternOf);

/** Whether an effect starts a program that brings in a whole tree of somebody's files. */
export const unpacksTree = (effect: Effect): boolean =>
  effect.kind === 'run' && UNPACKERS.some((pattern) => matchesCommand(pattern, effect));

/** The calls that were running when a file last changed. */
export function writersOf(path: string, place: Place): CallRecord[] {
  const changedAt = lstatSync(path).ctimeMs;
  return writingCallsDuring(Math.floor(changedAt), changedAt + fileTimeSlack(changedAt), place);
}

/** Whether git only brought the file out, by a checkout, a pull or the like, of an earlier commit of someone else's. */
export function isFromHistory(path: string, place: Place): boolean {
  const git = (...args: string[]): string => askGit({ cwd: dirname(path), env: place.env }, args)?.trim() ?? '';
  try {
    const name = `./${basename(path)}`;
    const blob = git('rev-parse', `HEAD:${name}`);
    const lines = (text = ''): string => text.replaceAll('\r\n', '\n').trim();
    if (!blob || lines(git('cat-file', 'blob', blob)) !== lines(readBytes(path)?.toString())) return false;
    const first = git('log', '--format=%at', `--find-object=${blob}`, '--', name).split('\n').at(-1);
    // Git keeps whole seconds.
    const madeAt = Number(first) * 1000;
    const wasAgent = writingCallsDuring(madeAt, madeAt + 999, place).length > 0;
    return madeAt > 0 && madeAt + 1000 <= lstatSync(path).ctimeMs && !wasAgent;
  } catch {
    return false;
  }
}

/** The records that pip and its like keep of the package that has a virtualenv's program. */
function recordsOf(program: string): string[] {
  const root = dirname(dirname(program));
  const libraries = [join(root, 'Lib'), ...namesIn(join(root, 'lib')).map((name) => join(root, 'lib', name))];
  const prefix = `${basename(program, '.exe').replaceAll('-', '_')}-`;
  return libraries.flatMap((library) => {
    const folder = join(library, 'site-packages');
    return namesIn(folder).flatMap((name) => (name.startsWith(prefix) ? join(folder, name, 'RECORD') : []));
  });
}

/** Whether a file is as a package manager leaves it. */
export function isInstalled(path: string): boolean {
  const real = realpathSync(path);
  const folder = packageAround(real);
  if (!folder && basename(dirname(real)) === '.bin')
    return real.endsWith('.exe') || /^basedir=|%~?dp0/m.test(readBytes(real)?.toString() ?? '');
  const manifests = folder ? [join(folder, 'package.json')] : recordsOf(real);
  const writtenAt = lstatSync(real).mtimeMs;
  return manifests.some((manifest) => writtenAt <= (statOf(manifest)?.ctimeMs ?? 0) + INSTALL_MS);
}
