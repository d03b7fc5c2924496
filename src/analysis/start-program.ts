import { lazy } from '../lib/memoize.ts';
import { applyPatch } from './calls/apply-patch.ts';
import { interpreters } from './inline/interpreters.ts';
import { windowsPrograms } from './powershell/programs.ts';
import type { Program, Start } from './program.ts';
import { archivers } from './programs/files/archives.ts';
import { copiers } from './programs/files/copy.ts';
import { editors } from './programs/files/editors.ts';
import { filePrograms } from './programs/files/files.ts';
import { find } from './programs/files/find.ts';
import { grep } from './programs/files/grep.ts';
import { listers } from './programs/files/listing.ts';
import { readers } from './programs/files/readers.ts';
import { historyFilters } from './programs/git/filter.ts';
import { noteForgeUpdate } from './programs/git/forges.ts';
import { gh } from './programs/git/gh.ts';
import { git } from './programs/git/git.ts';
import { jujutsu } from './programs/git/jujutsu.ts';
import { processTools } from './programs/kill.ts';
import { databases } from './programs/network/databases.ts';
import { docker } from './programs/network/docker.ts';
import { network } from './programs/network/network.ts';
import { remotes, runOnServer } from './programs/network/remote.ts';
import { syncers } from './programs/network/sync.ts';
import { notePosts } from './programs/posts.ts';
import { printers } from './programs/shell/printing.ts';
import { runLocalScript, shells } from './programs/shell/shells.ts';
import { noteKeystrokes, terminals } from './programs/shell/terminals.ts';
import { wrappers } from './programs/shell/wrappers.ts';
import { xargs } from './programs/shell/xargs.ts';
import { noteSubcommands } from './programs/subcommands.ts';
import { switches } from './programs/switches.ts';
import { systemTools } from './programs/system.ts';
import { make } from './programs/tasks/make.ts';
import { packageManagers } from './programs/tasks/packages.ts';
import { runners } from './programs/tasks/runners.ts';
import { analyseUnknown } from './programs/unknown.ts';
import { runWrapped } from './programs/unknown-wrapper.ts';

/** The modules for gh and jj query the local repository, which says nothing about one in a container or on another host. */
const localOnly = ({ names, analyse }: Program): Program => ({
  names,
  analyse: (call) => (call.elsewhere ? {} : analyse(call)),
});

const programs = lazy(() => {
  const all: Program[] = [
    [wrappers, shells, windowsPrograms, interpreters, runners, packageManagers, make, xargs],
    [printers, readers, editors, applyPatch, grep, find, listers],
    [filePrograms, copiers, archivers, systemTools, processTools, switches, terminals],
    [network, remotes, docker, syncers, databases],
    [git, historyFilters, localOnly(gh), localOnly(jujutsu)],
  ].flat(2);
  return new Map(all.flatMap((program) => program.names.map((name) => [name, program])));
});

/** `python3.12` is treated as `python`, and `mkfs.ext4` as `mkfs`. */
const familyOf = (name: string): string =>
  /^(?:python|pypy|perl|ruby|php)(?=[\d.]+$)|^mkfs|^newfs/.exec(name)?.[0] ?? name;

export const startProgram: Start = (name, call) => {
  noteKeystrokes(call);
  noteForgeUpdate(call);
  notePosts(call);
  const program = programs().get(familyOf(call.program));
  // A program that is named by its path may be the project's own, whose verbs mean anything.
  noteSubcommands(call, !program && !name.text.includes('/'));
  // Belay's own launcher is a script too, but what counts is its command.
  const asScript = call.program === 'belay' ? undefined : (runLocalScript(name, call) ?? runOnServer(call));
  if (asScript || program) return asScript ?? program?.analyse(call);
  return runWrapped(call, (inner) => programs().has(familyOf(inner))) ?? analyseUnknown(call);
};
