import { join } from 'node:path';
import { hooks } from '#generated/hooks';
import type { Hook } from '../core/hook.ts';
import { readSetup, type Setup } from '../core/runtime/setup.ts';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { statOf } from '../lib/files.ts';
import { upwardFrom } from '../lib/folders.ts';
import { type Place, placeOf } from '../lib/paths/place.ts';
import { ownCommand } from './own-command.ts';

/** Where Claude Code would be started for a folder: the nearest with a `.claude/` or a `.git`. */
export function placeAround(cwd: string): Place {
  const { home } = placeOf(cwd, process.env);
  const project = [...upwardFrom(cwd)].find(
    (folder) => folder !== home && (statOf(join(folder, '.git')) || statOf(join(folder, '.claude'))),
  );
  return placeOf(cwd, process.env, project ?? cwd);
}

export function placeHere(): Place {
  const project = claudeCode.projectFolder(process.env);
  return project ? placeOf(process.cwd(), process.env, project) : placeAround(process.cwd());
}

export function setupHere(available: readonly Hook[] = hooks): Setup {
  return readSetup(available, { ...claudeCode, command: ownCommand }, placeHere());
}
