import { statOf } from '../../lib/files.ts';
import { isDisk } from '../../lib/paths/system.ts';
import { flag, removeFiles } from '../operands.ts';
import { parseOptions } from '../options.ts';
import { defineProgram, type Invocation, type Program } from '../program.ts';

const OPEN_TO_ALL = /^[0-7]?777$|^(?:a|ugo)?[+=]rwx$|^u=rwx,g=rwx,o=rwx$/i;

/** `harmless` are the options with which the program changes nothing. */
function touchDisks(call: Invocation, harmless = ''): undefined {
  const { operands, has } = parseOptions(call.args);
  const disks = operands.filter(({ text, prefix }) => isDisk(text) || prefix?.startsWith('/dev/'));
  const isHarmless = has(harmless) || operands.at(-1)?.text === 'print';
  return disks.length > 0 && !isHarmless ? flag(call, 'disk', disks) : undefined;
}

function changeAccess(call: Invocation): undefined {
  const { operands, has } = parseOptions(call.args, { flags: '--recursive' });
  // A file that its owner may no longer read or run counts as changed.
  const disables = call.program === 'chmod' && call.args.some(({ text }) => /^(?:[ua]?-[rx]{1,2}|000+)$/.test(text));
  for (const path of disables ? operands.flatMap((file) => call.pathOf(file) ?? []) : []) {
    if (statOf(path)?.isFile()) call.emit({ kind: 'write', path, how: 'other' });
  }
  const [mode, ...targets] = operands;
  if (!mode || !(has('-R --recursive') || targets.some(({ via }) => via === 'find'))) return undefined;
  if (call.program === 'chmod' && OPEN_TO_ALL.test(mode.text))
    return flag(call, 'open-permissions', [mode, ...targets.slice(0, 1)]);
  for (const target of targets) flag(call, 'change-permissions', [mode, target], call.pathOf(target));
}

export const systemTools: Program[] = [
  defineProgram('mkfs mke2fs mkswap mkntfs mkdosfs newfs blkdiscard', touchDisks),
  defineProgram('fdisk gdisk sfdisk cfdisk sgdisk parted', (call) =>
    touchDisks(call, '-l -d -p --list --dump --print'),
  ),
  defineProgram('wipefs', (call) =>
    parseOptions(call.args).has('-a -o --all --offset') ? touchDisks(call, '-n --no-act') : undefined,
  ),
  defineProgram('cryptsetup', (call) =>
    call.args.some(({ text }) => /^(?:luksFormat|(?:luks)?erase)$/i.test(text)) ? touchDisks(call) : undefined,
  ),
  defineProgram('shred', (call) => {
    touchDisks(call);
    return removeFiles(call, parseOptions(call.args, { values: '-n -s' }).operands, false);
  }),
  defineProgram('diskutil', (call) => {
    const erases = /^(?:erase\w+|(?:zero|random|partition)Disk|secureErase|reformat|delete(?:Container|Volume))$/i;
    const verbs = call.args.slice(0, 2).filter(({ text }) => erases.test(text));
    return verbs.length > 0 ? flag(call, 'disk', verbs) : undefined;
  }),
  defineProgram('chmod chown chgrp', changeAccess),
];
