import { join } from 'node:path';
import { parse } from 'smol-toml';
import type { Place } from '../../lib/paths/place.ts';
import { isFields, orUndefined } from '../../lib/values.ts';

export const codexHome = ({ env, home }: Place): string => env.CODEX_HOME || join(home, '.codex');

export function codexSettingsFiles(place: Place): string[] {
  return [codexHome(place), ...place.roots.map((root) => join(root, '.codex'))].map((folder) =>
    join(folder, 'config.toml'),
  );
}

/** Each value of a table under its dotted name. */
function flattened(value: unknown, name = ''): string[] {
  if (!isFields(value)) return [`${name}=${value}`];
  return Object.entries(value).flatMap(([key, inner]) => flattened(inner, name ? `${name}.${key}` : key));
}

const ON =
  /^(?:plugins\.belay@[^.]*\.enabled=true|hooks\.state\.(?:belay@|.*hooks\.json:).*\.trusted_(?:content_)?hash=.*|marketplaces\.belay\.source=.*)$/;
const OFF =
  /(?:^|\.)(?:features\.(?:hooks|codex_hooks|plugins)=false|(?:(?:plugins|hooks\.state)\.belay@|hooks\.state\..*hooks\.json:).*\.enabled=false|allow_managed_hooks_only=true)$/;

/** What Codex's `config.toml` says that bears on the guards. Undefined where it cannot be read. */
export function codexSwitchesIn(text: string | undefined): { on: string[]; off: string[] } | undefined {
  const settings = text === undefined ? undefined : orUndefined(() => flattened(parse(text)));
  return settings && { on: settings.filter((each) => ON.test(each)), off: settings.filter((each) => OFF.test(each)) };
}
