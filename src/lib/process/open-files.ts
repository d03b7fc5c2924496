import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { namesIn, statOf } from '../files.ts';
import { orUndefined, unique } from '../values.ts';

export interface Holder {
  pid: number;
  /** Absent where the system does not tell. */
  name?: string;
}

function holdersInProc(files: readonly string[]): Holder[] {
  const names = new Set(files.flatMap((file) => [file, `${file} (deleted)`]));
  const holds = (pid: string): boolean =>
    (orUndefined(() => namesIn(`/proc/${pid}/fd`)) ?? []).some((fd) =>
      names.has(orUndefined(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? ''),
    );
  // The files of another user's or a container's process cannot be told by name, but its locks can by number.
  const idOf = ({ dev, ino }: { dev: number; ino: number }): string =>
    `${(dev & 0xff) | ((dev >> 12) & 0xfff00)} ${ino}`;
  const ids = new Set(files.flatMap((file) => statOf(file) ?? []).map(idOf));
  const locks = orUndefined(() => readFileSync('/proc/locks', 'utf8')) ?? '';
  const lockers = [...locks.matchAll(/ (\d+) \w+:(\w+):(\d+) /g)].flatMap(([, pid = '', minor = '', inode]) =>
    ids.has(`${Number.parseInt(minor, 16)} ${inode}`) ? pid : [],
  );
  return unique([...namesIn('/proc').filter((name) => Number(name) && holds(name)), ...lockers]).map((pid) => ({
    pid: Number(pid),
    name: orUndefined(() => readFileSync(`/proc/${pid}/comm`, 'utf8').trim()),
  }));
}

/** The processes that have one of some files open. Windows tells none, but there an open file cannot be replaced. */
export function holdersOf(files: readonly string[]): Holder[] {
  if (process.platform === 'linux') return holdersInProc(files);
  const present = files.filter(statOf);
  if (process.platform === 'win32' || present.length === 0) return [];
  const { stdout } = spawnSync('/usr/sbin/lsof', ['-w', '-F', 'pc', '--', ...present], { timeout: 10_000 });
  return [...String(stdout).matchAll(/^p(\d+)\nc(.*)$/gm)].map(([, pid, name]) => ({ pid: Number(pid), name }));
}
