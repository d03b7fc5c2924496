import { join, resolve } from 'node:path';
import type { Place } from '../../lib/paths/place.ts';

export const copilotFolder = ({ env, home }: Place): string => resolve(env.COPILOT_HOME || join(home, '.copilot'));

/** The settings that Copilot reads here, the weakest first. In a project it obeys Claude Code's too. */
export function copilotSettingsFiles(place: Place): string[] {
  const folders = place.roots.toReversed().flatMap((root) => [join(root, '.claude'), join(root, '.github/copilot')]);
  const inProject = folders.flatMap((folder) => [join(folder, 'settings.json'), join(folder, 'settings.local.json')]);
  return [join(copilotFolder(place), 'settings.json'), ...inProject];
}
