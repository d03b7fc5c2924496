import { closeSync, constants, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, statOf } from '../../lib/files.ts';
import type { UserFolders } from '../../lib/paths/user-folders.ts';
import { codeOf, orUndefined } from '../../lib/values.ts';

/** How long a worker may take to open its pipe, once its folder has been made. */
const START_MS = 30_000;
/** The position of the start time in /proc/PID/stat, counted from the field after the program's name. */
const START_TIME_FIELD = 19;

/** The name that `find_relay` in hooks/relay.sh gives. */
function nameFor(agentPid: number): string {
  const stat = orUndefined(() => readFileSync(`/proc/${agentPid}/stat`, 'latin1'));
  return stat ? `${agentPid}-${stat.slice(stat.lastIndexOf(') ') + 2).split(' ')[START_TIME_FIELD]}` : `${agentPid}`;
}

/** Told by whether anything reads the folder's pipe, since a process id may be another container's, or used again. */
function isAbandoned(folder: string): boolean {
  try {
    closeSync(openSync(join(folder, 'wake'), constants.O_WRONLY | constants.O_NONBLOCK));
    return false;
  } catch (error) {
    return codeOf(error) === 'ENXIO' || Date.now() - (statOf(folder)?.mtimeMs ?? Date.now()) > START_MS;
  }
}

/**
 * Makes the folder of an agent's relay, unless a worker has it or the state folder cannot be written.
 * It first clears what a crash of the whole machine may have left.
 */
export function claimRelayFolder({ stateDir }: UserFolders, agentPid: number): string | undefined {
  return orUndefined(() => {
    const parent = join(stateDir, 'relay.v1');
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    const abandoned = namesIn(parent).flatMap((name) => (isAbandoned(join(parent, name)) ? join(parent, name) : []));
    for (const folder of abandoned) rmSync(folder, { recursive: true, force: true });
    const folder = join(parent, nameFor(agentPid));
    mkdirSync(folder, { mode: 0o700 });
    return folder;
  });
}
