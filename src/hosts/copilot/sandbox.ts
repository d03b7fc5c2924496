import { statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../../core/host.ts';
import { statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';

const TMPFS = 0x01021994;

/** On Linux the sandbox starts from an empty root in memory. */
export const isInSandbox = (): boolean => process.platform === 'linux' && statfsSync('/').type === TMPFS;

/** A write that lands in that root succeeds, and goes with the process. */
function losesWrites(folder: string): boolean {
  if (!isInSandbox()) return false;
  return [...upwardFrom(folder)].map(statOf).find(Boolean)?.dev === statSync('/').dev;
}

export const sandboxOf: Host['sandboxOf'] = ({ stateDir, configDir, env }) => {
  if (!losesWrites(stateDir)) return undefined;
  // Not the whole folder, which also holds Claude Code's sign-in.
  const readable = `${join(configDir, 'belay.json')} and ${join(configDir, 'hooks')}`;
  const data = env.COPILOT_PLUGIN_DATA;
  return {
    stateDir: data && join(data, 'state'),
    fix: `create ${stateDir} and add it to readwritePaths, and ${readable} to readonlyPaths, in sandbox.userPolicy.filesystem of Copilot's settings.json`,
  };
};
