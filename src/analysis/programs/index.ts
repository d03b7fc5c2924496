import { lazy } from '../../lib/memoize.ts';
import { windowsPrograms } from '../powershell/programs.ts';
import type { Program, Start } from '../program.ts';
import { archivers } from './files/archives.ts';
import { copiers } from './files/copy.ts';
import { editors } from './files/editors.ts';
import { filePrograms } from './files/files.ts';
import { find } from './files/find.ts';
import { grep } from './files/grep.ts';
import { listers } from './files/listing.ts';
import { readers } from './files/readers.ts';
import { gh } from './git/gh.ts';
import { git } from './git/git.ts';
import { interpreters } from './interpreters.ts';
import { databases } from './network/databases.ts';
import { docker } from './network/docker.ts';
import { network } from './network/network.ts';
import { remotes } from './network/remote.ts';
import { syncers } from './network/sync.ts';
import { printers } from './shell/printing.ts';
import { runLocalScript, shells } from './shell/shells.ts';
import { noteKeystrokes, terminals } from './shell/terminals.ts';
import { wrappers } from './shell/wrappers.ts';
import { xargs } from './shell/xargs.ts';
import { noteSubcommands } from './subcommands.ts';
import { switches } from './switches.ts';
import { systemTools } from './system.ts';
import { make } from './tasks/make.ts';
import { packageManagers } from './tasks/packages.ts';
import { runners } from './tasks/runners.ts';
import { analyseUnknown } from './unknown.ts';

/** Git's modules query the local repository, which says nothing about one in a container or on another host. */
const localOnly = ({ names, analyse }: Program): Program => ({
  names,
  analyse: (call) => (call.elsewhere ? {} : analyse(call)),
});

const programs = lazy(() => {
  const all: Program[] = [
    [wrappers, shells, windowsPrograms, interpreters, runners, packageManagers, make, xargs],
    [printers, readers, editors, grep, find, listers],
    [filePrograms, copiers, archivers, systemTools, switches, terminals],
    [network, remotes, docker, syncers, databases],
    [git, gh].map(localOnly),
  ].flat(2);
  return new Map(all.flatMap((program) => program.names.map((name) => [name, program])));
});

/** `python3.12` is treated as `python`, and `mkfs.ext4` as `mkfs`. */
const familyOf = (name: string): string =>
  /^(?:python|pypy|perl|ruby|php)(?=[\d.]+$)|^mkfs|^newfs/.exec(name)?.[0] ?? name;

export const startProgram: Start = (name, call) => {
  noteSubcommands(call);
  noteKeystrokes(call);
  const program = programs().get(familyOf(call.program));
  // Belay's own launcher is a script too, but what counts is its command.
  const asScript = call.program === 'belay' ? undefined : runLocalScript(name, call);
  return asScript ?? (program?.analyse ?? analyseUnknown)(call);
};
