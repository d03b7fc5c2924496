import { lazy } from '../../lib/lazy.ts';
import { windowsPrograms } from '../powershell/programs.ts';
import type { Program, Start } from '../program.ts';
import { archivers } from './archives.ts';
import { copiers } from './copy.ts';
import { databases } from './databases.ts';
import { docker } from './docker.ts';
import { editors } from './editors.ts';
import { filePrograms } from './files.ts';
import { find } from './find.ts';
import { gitPrograms } from './git/index.ts';
import { grep } from './grep.ts';
import { interpreters } from './interpreters.ts';
import { listers } from './listing.ts';
import { make } from './make.ts';
import { network } from './network.ts';
import { packageManagers } from './packages.ts';
import { printers } from './printing.ts';
import { readers } from './readers.ts';
import { remotes } from './remote.ts';
import { runners } from './runners.ts';
import { runLocalScript, shells } from './shells.ts';
import { noteSubcommands } from './subcommands.ts';
import { switches } from './switches.ts';
import { syncers } from './sync.ts';
import { systemTools } from './system.ts';
import { noteKeystrokes, terminals } from './terminals.ts';
import { analyseUnknown } from './unknown.ts';
import { wrappers } from './wrappers.ts';
import { xargs } from './xargs.ts';

/** Git's modules ask the repository here, which says nothing of one elsewhere. */
const onlyHere = ({ names, analyse }: Program): Program => ({
  names,
  analyse: (call) => (call.elsewhere ? {} : analyse(call)),
});

const programs = lazy(() => {
  const all: Program[] = [
    [wrappers, shells, windowsPrograms, interpreters, runners, packageManagers, make, xargs],
    [printers, readers, editors, grep, find, listers],
    [filePrograms, copiers, archivers, systemTools, switches, terminals],
    [network, remotes, docker, syncers, databases],
    gitPrograms.map(onlyHere),
  ].flat(2);
  return new Map(all.flatMap((program) => program.names.map((name) => [name, program])));
});

/** `python3.12` goes as `python`, and `mkfs.ext4` as `mkfs`. */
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
