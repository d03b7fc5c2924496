import { basename, join, resolve } from 'node:path';
import { deliver } from '../effects/content.ts';
import type { Arg, Read } from '../effects/effect.ts';
import { isFolder } from '../effects/removal.ts';
import { type Parsed, parseOptions } from '../shell/options.ts';
import type { Invocation, Output, Program } from '../shell/program.ts';
import { amended, literal, sliceOf } from '../shell/values.ts';
import { statOf } from '../support/files.ts';
import { likelyPath, readFile, sendContent } from './operands.ts';

const LOCAL = { values: '-t -S -m -o -g --target-directory --suffix --mode --owner --group' };
const SYNC = {
  scp: { values: '-i -P -o -F -J -l -c -S' },
  rsync: { values: '-e -f --rsh --filter --exclude --include --exclude-from --include-from --files-from --chmod' },
};

/** Whether a path is a folder, or an earlier `mkdir` or `git` of the line will have made it one. */
function willBeFolder(call: Invocation, path: string): boolean {
  if (statOf(path)) return isFolder(path);
  return call.earlier
    .slice(-1000)
    .some(
      (effect) =>
        effect.kind === 'run' &&
        (effect.program === 'mkdir' || effect.program === 'git') &&
        effect.args.some(({ text }) => resolve(effect.cwd ?? '/', text) === path),
    );
}

/** Each source with the path that it gets, as far as they are known. */
function pairsOf(
  call: Invocation,
  sources: Arg[],
  target: Arg,
  isInto = false,
): [string | undefined, string | undefined][] {
  const path = likelyPath(call, target);
  const goesInto = isInto || sources.length > 1 || target.text.endsWith('/') || (!!path && willBeFolder(call, path));
  return sources.map((source) => [
    likelyPath(call, source),
    path && goesInto ? join(path, basename(source.text)) : path,
  ]);
}

function transfer(call: Invocation, from: string | undefined, to: string | undefined, fate: Read['to']): void {
  const read: Read | undefined = from === undefined ? undefined : { kind: 'read', path: from, to: fate, copy: to };
  if (read) call.emit(read);
  const content: Output = from === undefined ? {} : call.contentOf(from);
  const carried = amended(content, {
    draft: undefined,
    carries: [...(read ? [read] : []), ...(content.carries ?? [])],
  });
  if (to && /^\/dev\/(?:stdout|stderr|tty)$/.test(to)) deliver(carried, 'shown');
  else if (to) call.write(to, carried, { from });
}

/** Copies files. Either end may be elsewhere, as `isRemote` tells: `host:path`, `s3://bucket/path`. */
export function copyBetween(call: Invocation, operands: Arg[], isRemote = (_: Arg): boolean => false): undefined {
  const [target, sources] = [operands.at(-1), operands.slice(0, -1)];
  if (!target) return;
  if (isRemote(target) || target.text === '-') {
    for (const source of sources.filter((each) => !isRemote(each))) sendContent(call, readFile(call, source));
    for (const source of sources.filter(isRemote)) takeRemote(call, source);
    return;
  }
  pairsOf(call, sources, target).forEach(([from, to], index) => {
    const source = sources[index];
    if (source && isRemote(source)) takeRemote(call, source);
    transfer(call, source && isRemote(source) ? undefined : from, to, 'copied');
  });
}

function takeRemote(call: Invocation, source: Arg): void {
  const path = resolve('/', sliceOf(source, source.text.indexOf(':') + 1).text);
  call.emit({ kind: 'elsewhere', where: 'host', effect: { kind: 'read', path, to: 'copied' } });
}

export const namesHost = ({ text }: Arg): boolean => /^[^/\\:]{2,}:/.test(text);

function localPairs(call: Invocation, { operands, value, has }: Parsed): [string | undefined, string | undefined][] {
  const folder = value('-t --target-directory');
  const target = folder ?? (operands.length > 1 ? operands.pop() : literal('.'));
  const pairs = target ? pairsOf(call, operands, target, folder !== undefined) : [];
  const keepsWhatIsThere = has('-n --no-clobber') || value('--update')?.text === 'none' || call.unlikely;
  return pairs.map(([from, to]) => [from, keepsWhatIsThere && to && statOf(to) ? undefined : to]);
}

export const copiers: Program[] = [
  {
    names: ['cp', 'gcp', 'install', 'ditto'],
    analyse(call) {
      const parsed = parseOptions(call.args, LOCAL);
      if (call.program === 'install' && parsed.has('-d')) return undefined;
      for (const [from, to] of localPairs(call, parsed)) transfer(call, from, to, 'copied');
      return undefined;
    },
  },
  {
    names: ['mv', 'gmv'],
    analyse(call) {
      for (const [from, to] of localPairs(call, parseOptions(call.args, LOCAL))) {
        if (from) call.emit({ kind: 'remove', path: from, recursive: false, movedTo: to });
        transfer(call, from, to, 'used');
      }
      return undefined;
    },
  },
  {
    names: ['ln'],
    analyse(call) {
      const parsed = parseOptions(call.args, LOCAL);
      // A symbolic link gives nothing away until it is read, and then it counts as its target.
      const fate = parsed.has('-s --symbolic') ? 'used' : 'copied';
      for (const [from, to] of localPairs(call, parsed)) transfer(call, from, to, fate);
      return undefined;
    },
  },
  { names: ['scp'], analyse: (call) => copyBetween(call, parseOptions(call.args, SYNC.scp).operands, namesHost) },
  {
    names: ['rsync'],
    analyse(call) {
      const { operands, options, has } = parseOptions(call.args, SYNC.rsync);
      if (has('-n --dry-run')) return undefined;
      const target = operands.at(-1);
      const prunes = options.some(({ name }) => name.startsWith('--del')) && target && !namesHost(target);
      for (const source of prunes ? operands.slice(0, -1) : []) {
        const folder = prunes && call.pathOf(target);
        const path = folder && (source.text.endsWith('/') ? folder : join(folder, basename(source.text)));
        if (path && statOf(path)) call.emit({ kind: 'remove', path, recursive: true, partial: true });
      }
      return copyBetween(call, operands, namesHost);
    },
  },
];
