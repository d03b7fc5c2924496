import type { Place } from '../../../lib/paths/place.ts';

/** The ways in which an agent's own files can turn Belay off. */
export interface AgentSwitches {
  /** The files and folders of Belay's installation. */
  installation(place: Place): string[];
  settingsFiles(place: Place): string[];
  /** Recognises a settings file by its path, with slashes and in lower case, wherever it lies. */
  settingsPath: RegExp;
  /** Whether a change to a settings file may turn hooks off. Where `after` is unknown, the call's `texts` tell. */
  turnsOff(before: string, after: string | undefined, texts: readonly string[]): boolean;
}

/** The settings in a file that keep Belay on, and those that turn it off. */
type Switches = { on: string[]; off: string[] };

export const loosens = (before: Switches, after: Switches): boolean =>
  after.off.some((item) => !before.off.includes(item)) || before.on.some((item) => !after.on.includes(item));
