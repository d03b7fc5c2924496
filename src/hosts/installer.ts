import { JsonFile } from '../lib/json-file.ts';
import type { Place } from '../lib/paths/place.ts';
import { shownPath } from '../lib/paths/shown.ts';
import { run } from '../lib/process/run.ts';
import { oneLine } from '../lib/text.ts';

export const PLUGIN_ID = 'belay@belay';
export const MARKETPLACE = 'belay';

/** One change, which is shown to the user before any is made. */
export interface Step {
  text: string;
  run(): unknown;
}

/** How Belay gets into one agent and out again. Planning changes nothing, and throws for a file that cannot be parsed. */
export interface Installer {
  /** The command that installs the agent itself. */
  getAgent: string;
  /** The files that the steps may change, which are backed up first. */
  settingsFiles: string[];
  /** `program` is the agent's, and `folder` holds the plugin. */
  planInstall(program: string, folder: string): Promise<Step[]> | Step[];
  /** `program` is undefined where the agent is not on the PATH. Its settings must lose Belay all the same. */
  planUninstall(program: string | undefined): Promise<Step[]> | Step[];
}

/** Runs a command of an agent's in the home folder, where no project's settings count. Returns what it printed. */
export async function runAgent(program: string, args: string[], { home, env }: Place): Promise<string> {
  const { status, how, stdout, output } = await run({ program, args }, { cwd: home, env, timeoutMs: 120_000 });
  if (status !== 'passed') throw new Error(`"${[program, ...args].join(' ')}" ${how}: ${oneLine(output, 500)}`);
  return stdout.toString();
}

export function commandStep(program: string, args: string[], place: Place, purpose: string): Step {
  return { text: `${purpose}: ${[program, ...args].join(' ')}`, run: () => runAgent(program, args, place) };
}

/** A step for a change to a JSON file, or none if it changes nothing. The file is read anew when the step runs. */
export function editStep(file: string, place: Place, purpose: string, edit: (json: JsonFile) => void): Step[] {
  const trial = new JsonFile(file);
  const before = JSON.stringify(trial.get([]));
  edit(trial);
  if (JSON.stringify(trial.get([])) === before) return [];
  const run = (): void => {
    const json = new JsonFile(file);
    edit(json);
    json.save();
  };
  return [{ text: `${purpose} in ${shownPath(file, place)}.`, run }];
}

/** Takes the plugin and its marketplace out of settings in Claude Code's form, which Copilot CLI shares. */
export function removePluginEntries(settings: JsonFile): void {
  for (const path of [
    ['enabledPlugins', PLUGIN_ID],
    ['extraKnownMarketplaces', MARKETPLACE],
  ])
    if (settings.get(path) !== undefined) settings.set(path, undefined);
}
