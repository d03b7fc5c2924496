import { join } from 'node:path';
import type { Step } from '../../hosts/installer.ts';
import { readBytes } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { messageOf } from '../../lib/values.ts';
import type { Agent } from '../doctor/agents.ts';
import { confirmed } from '../output/confirm.ts';
import { bold, EXIT, print } from '../output/print.ts';

/** What would change in one agent, or in Belay's own files. */
export interface Part {
  title: string;
  steps: Step[];
}

/** An agent's steps, after one that backs up each of its settings files. */
export function partFor({ setup, installer }: Agent, steps: Step[], time: Date): Part {
  const folder = join(setup.place.stateDir, 'backups', time.toISOString().replaceAll(':', '-'), setup.host.id);
  const backups = steps.length > 0 ? installer.settingsFiles.flatMap((file) => backUp(file, folder, setup.place)) : [];
  return { title: setup.host.name, steps: [...backups, ...steps] };
}

function backUp(file: string, folder: string, place: Place): Step[] {
  if (!readBytes(file)) return [];
  const copy = join(folder, file.replace(/.*[\\/]/, ''));
  const run = (): void => replaceFile(copy, readBytes(file) ?? '', { isPrivate: true });
  return [{ text: `Back up ${shownPath(file, place)} to ${shownPath(copy, place)}.`, run }];
}

/** Shows the plan, and in a terminal asks whether to go ahead. */
export async function isAgreed(parts: Part[], yes: boolean | undefined): Promise<boolean> {
  for (const { title, steps } of parts.filter((part) => part.steps.length > 0)) {
    print(bold(title));
    for (const { text } of steps) print(`  ${text}`);
  }
  print();
  if (yes || !process.stdin.isTTY || (await confirmed('Make these changes?'))) return true;
  print('Nothing was changed.');
  process.exitCode = EXIT.found;
  return false;
}

/** Runs a part's steps until one fails, and returns why that one did. */
export async function faultIn({ steps }: Part): Promise<string | undefined> {
  try {
    for (const step of steps) await step.run();
  } catch (error) {
    return messageOf(error);
  }
}
