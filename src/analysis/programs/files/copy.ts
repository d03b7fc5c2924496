import { basename, join } from 'node:path';
import type { Arg, Destination, Read } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import { absolutePath, isFolder, isLink } from '../../../lib/paths/paths.ts';
import { routeTo } from '../../content.ts';
import { likelyPath } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Program } from '../../program.ts';
import { movedFiles } from '../../removal.ts';
import { amended, literal } from '../../values.ts';

const SYNTAX = { values: '-t -S -m -o -g --target-directory --suffix --mode --owner --group' };

/** The source and target of a copy, as far as they are known. */
interface Transfer {
  from: string | undefined;
  to: string | undefined;
}

const foldersMade = (): { seen: number; paths: Set<string> } => ({ seen: 0, paths: new Set() });

/** Whether a path is a folder, or an earlier `mkdir` or `git` of the line will have made it one. */
function willBeFolder(call: Invocation, path: string): boolean {
  if (statOf(path)) return isFolder(path);
  const made = call.shared(foldersMade);
  for (const effect of call.earlier.slice(made.seen)) {
    if (effect.kind !== 'run' || !/^(?:mkdir|git)$/.test(effect.program)) continue;
    for (const { text } of effect.args) made.paths.add(absolutePath(text, effect.cwd ?? '/'));
  }
  made.seen = call.earlier.length;
  return made.paths.has(path);
}

export function transfersOf(call: Invocation, sources: Arg[], target: Arg, isInto = false): Transfer[] {
  const path = likelyPath(call, target);
  const goesInto = isInto || sources.length > 1 || target.text.endsWith('/') || (!!path && willBeFolder(call, path));
  return sources.map((source) => ({
    from: likelyPath(call, source),
    to: path && goesInto ? join(path, basename(source.text)) : path,
  }));
}

export function transfer(call: Invocation, { from, to }: Transfer, destination: Destination): void {
  const reads: Read[] = from === undefined ? [] : [{ kind: 'read', path: from, to: destination, copy: to }];
  for (const read of reads) call.emit(read);
  const content = from === undefined ? {} : call.contentOf(from);
  const carried = amended(content, { draft: undefined, carries: [...reads, ...(content.carries ?? [])] });
  if (to && /^\/dev\/(?:stdout|stderr|tty)$/.test(to)) routeTo(carried, 'shown');
  else if (to) call.write(to, carried, { from });
}

function localTransfers(call: Invocation, { operands, value, has }: Parsed): Transfer[] {
  const folder = value('-t --target-directory');
  const target = folder ?? (operands.length > 1 ? operands.pop() : literal('.'));
  const transfers = target ? transfersOf(call, operands, target, folder !== undefined) : [];
  const keepsWhatIsThere = has('-n --no-clobber') || value('--update')?.text === 'none' || call.unlikely;
  return transfers.map(({ from, to }) => ({ from, to: keepsWhatIsThere && to && statOf(to) ? undefined : to }));
}

function copy(call: Invocation): undefined {
  const parsed = parseOptions(call.args, SYNTAX);
  const { has } = parsed;
  if (call.program === 'install' && has('-d')) return;
  // A symbolic link gives nothing away until it is read, and then it counts as its target.
  const makesLinks = has('-s --symbolic');
  const keepsLinks = has('-a -r -R -P --archive --recursive') && !has('-L --dereference');
  for (const each of localTransfers(call, parsed)) {
    transfer(call, each, makesLinks || (keepsLinks && each.from && isLink(each.from)) ? 'used' : 'copied');
  }
}

function move(call: Invocation): undefined {
  for (const each of localTransfers(call, parseOptions(call.args, SYNTAX))) {
    const movedTo = each.to === '/dev/null' ? undefined : each.to;
    if (each.from) call.emit({ kind: 'remove', path: each.from, recursive: false, movedTo });
    if (each.from && movedTo) call.shared(movedFiles).set(movedTo, each.from);
    transfer(call, each, 'used');
  }
}

export const copiers: Program[] = [defineProgram('cp gcp install ditto ln', copy), defineProgram('mv gmv', move)];
