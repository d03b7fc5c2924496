import { basename, join, posix } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { entriesOf } from '../../../lib/folders.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { readFile, sendContent } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { transfer, transfersOf } from '../files/copy.ts';
import { flagDeletion } from '../services/deletion.ts';
import { isDryRun } from '../services/table.ts';
import { analyseUnknown } from '../unknown.ts';

const SCP = { values: '-i -P -o -F -J -l -c -S' };
const RSYNC = { values: '-e -f --rsh --filter --exclude --include --exclude-from --include-from --files-from --chmod' };
const CLOUD = {
  values:
    '--profile --region --endpoint-url --exclude --include --acl --content-type --project --cache-control --transfers --config -x',
};

/** `host:path`, `container:path`, `s3://bucket/path` */
const isRemote = ({ text }: Arg): boolean => /^[^/\\:]{2,}:/.test(text);

function fetchFile(call: Invocation, { text }: Arg): void {
  const path = posix.resolve('/', text.slice(text.indexOf(':') + 1));
  call.emit({ kind: 'read', path, to: 'copied', where: 'host' });
}

function upload(call: Invocation, source: Arg, exclude: string[]): void {
  const path = call.pathOf(source);
  sendContent(call, readFile(call, source));
  if (!path || !isFolder(path)) return;
  call.emit({ kind: 'search', path, pattern: undefined, include: [], exclude, hidden: true, to: 'sent' });
}

/** Copies files where the source or the target may be remote. `exclude`: globs for what is left out of a folder. */
export function copyBetween(call: Invocation, operands: Arg[], exclude: string[] = []): undefined {
  const [target, sources] = [operands.at(-1), operands.slice(0, -1)];
  if (!target) return;
  const [remote, local] = [sources.filter(isRemote), sources.filter((source) => !isRemote(source))];
  for (const source of remote) fetchFile(call, source);
  if (isRemote(target) || target.text === '-') {
    for (const source of local) upload(call, source, exclude);
    return;
  }
  for (const each of transfersOf(call, local, target)) transfer(call, each, 'copied');
  for (const { to } of transfersOf(call, remote, target)) transfer(call, { from: undefined, to }, 'copied');
}

/** `--delete` removes from the target whatever the source lacks. */
function prune(call: Invocation, source: Arg, target: Arg): void {
  if (isRemote(target)) flagDeletion(call, `${call.program}, which deletes files that are not in the source`);
  const [from, folder] = [call.pathOf(source), call.pathOf(target)];
  const path = folder && (source.text.endsWith('/') ? folder : join(folder, basename(source.text)));
  if (!path || isRemote(target) || !(call.elsewhere || isFolder(path))) return;
  const isEmpty = from !== undefined && !call.elsewhere && !isRemote(source) && entriesOf(from).length === 0;
  call.emit({ kind: 'remove', path, recursive: true, partial: true, empties: isEmpty ? path : undefined });
}

function rsync(call: Invocation): undefined {
  const { operands, options, has, values } = parseOptions(call.args, RSYNC);
  const target = operands.at(-1);
  if (!target || has('-n --dry-run')) return;
  const prunes = options.some(({ name }) => name.startsWith('--del'));
  for (const source of prunes ? operands.slice(0, -1) : []) prune(call, source, target);
  // Rules in a file are taken to leave the secrets out.
  const hasRules = has('-f -F --filter --exclude-from --files-from');
  copyBetween(call, operands, hasRules ? ['*'] : textsOf(values('--exclude')));
}

function cloudCopy(call: Invocation): Output | undefined {
  const { operands, options, values } = parseOptions(call.args, CLOUD);
  const verb = operands.slice(0, 2).findIndex(({ text }) => /^(?:cp|mv|sync|rsync|scp|copy|copyto)$/.test(text));
  if (verb < 0) return analyseUnknown(call);
  const [name, source, target] = operands.slice(verb);
  const deletes = call.program === 'rclone' || options.some((option) => /^(?:-d$|--delete)/.test(option.name));
  // These tools copy a folder's content, as rsync does after a trailing slash.
  if (deletes && name?.text.endsWith('sync') && source && target && !isDryRun(call))
    prune(call, { ...source, text: `${source.text}/` }, target);
  return copyBetween(call, operands.slice(verb + 1), textsOf(values('--exclude')));
}

export const syncers: Program[] = [
  defineProgram('scp', (call) => copyBetween(call, parseOptions(call.args, SCP).operands)),
  defineProgram('rsync', rsync),
  defineProgram('aws gcloud gsutil rclone', cloudCopy),
];
