import { join } from 'node:path';
import { version } from '../../package.json';
import { type Finding, note, ok, problem } from '../core/finding.ts';
import { readRecord } from '../core/state/records.ts';
import { isInside, statOf } from '../lib/files.ts';
import { installFolder } from '../lib/install-folder.ts';
import type { Place } from '../lib/paths/place.ts';
import { shipped } from '../lib/paths/shipped.ts';
import { shownPath } from '../lib/paths/shown.ts';
import { nodeCommand } from './terminal-command.ts';

const MANIFEST = '.claude-plugin/plugin.json';
/** Without these, no hook runs. */
const ESSENTIAL = [MANIFEST, 'hooks/hooks.json', 'dist/belay.cjs'];

export const installAdvice = (): string => `Run in a terminal: ${nodeCommand(shipped('../bin/belay'), 'install')}`;

/** What `doctor` says of the folder that an agent loads Belay from. `lead` begins the sentence. */
export function folderFindings(lead: string, folder: string, isInPlace: boolean, place: Place): Finding[] {
  const shown = shownPath(folder, place);
  if (!ESSENTIAL.every((file) => statOf(join(folder, file))))
    return [problem(`${lead}, but its files are gone from ${shown}, so nothing is guarded.`, installAdvice())];
  const installed = readRecord<{ version?: string }>(join(folder, MANIFEST))?.version;
  const findings = [ok(`${lead}, and version ${installed} is installed in ${shown}.`)];
  if (isInPlace && !isInside(folder, installFolder(place)))
    findings.push(note('If you move or delete that folder, every hook stops without a warning.', installAdvice()));
  else if (installed !== version) findings.push(note(`This command is version ${version}.`));
  return findings;
}
