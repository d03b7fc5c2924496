import type { FromSchema, JSONSchema } from 'json-schema-to-ts';

/** How a setting behaves across the settings files. */
export interface Behaviour {
  default?: unknown;
  /** `user`: a destination, read from the home folder alone. `trusted`: a command, which a project needs trust for. */
  from?: 'user' | 'trusted';
  /** The lists of all files are joined. Otherwise the last file's value wins. */
  joins?: true;
  /** When a project's value weakens a guard, so that each start must announce it. */
  loosens?: 'when-set' | 'when-shorter' | 'when-larger';
}

/** A JSON Schema with a description. The types, the published schema and the reference page all come from it. */
export type Setting = Exclude<JSONSchema, boolean> & Behaviour & { description: string };

export type SettingTable = Record<string, Setting>;

type ValueOf<S extends Setting> = S extends { default: unknown } ? FromSchema<S> : FromSchema<S> | undefined;

export type SettingsOf<Table extends SettingTable> = { readonly [Key in keyof Table]: ValueOf<Table[Key]> };
