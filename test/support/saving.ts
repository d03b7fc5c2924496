import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { placeOf } from '../../src/lib/paths/place.ts';
import { listAllSteps } from '../../src/workspace/history/history.ts';
import { DEFAULT_SETTINGS } from '../../src/workspace/store/settings.ts';
import { Store } from '../../src/workspace/store/store.ts';
import { sandbox, scratch } from './sandbox.ts';
import { guardedSession } from './undo.ts';

/** A session with bash-guard and undo, and a look at what undo has saved. */
export function saving(setup = '', settings = {}) {
  const box = sandbox({ setup });
  box.settings({ undo: settings });
  const store = (folder = '') => Store.around(placeOf(box.path(folder), box.env), { ...DEFAULT_SETTINGS, ...settings });
  /** A small file's text, a large one's size once its copy is checked, or why there is no copy. */
  const describe = (version) => {
    if (version.kind !== 'file') return version.why ?? version.kind;
    if (version.size < 1000) return store().read(version)?.toString() ?? 'gone';
    return store().copyTo(version, join(scratch(), 'copy')) ? version.size : 'gone';
  };
  /** For each step, what its files held before. */
  const saved = (folder = '') =>
    listAllSteps(store(folder)).map(({ changes }) =>
      Object.fromEntries(changes.map(({ path, before }) => [relative(box.path(folder), path), describe(before)])),
    );
  return { box, store, saved, ...guardedSession(box) };
}

/** Shell that makes files of some megabytes, each with its own content. */
export const large = (megabytes, ...files) =>
  files.map((file) => `mkdir -p "$(dirname ${file})"; yes ${file} | head -c ${megabytes}M > ${file}`).join('\n');

/** Mounts a small file system at a folder until the test ends. Returns false where that is not allowed. */
export function mountDisk(folder, megabytes) {
  const script = 'mkdir -p "$0" && mount -t tmpfs -o "size=$1m" tmpfs "$0"';
  const isMounted = spawnSync('sh', ['-c', script, folder, String(megabytes)]).status === 0;
  if (isMounted) onTestFinished(() => void spawnSync('umount', ['-l', folder]));
  return isMounted;
}

/** Runs shell in a way that the analyser cannot read. */
export const script = (shell) => `echo ${Buffer.from(shell).toString('hex')} | perl -ne 'chomp; system pack "H*", $_'`;
