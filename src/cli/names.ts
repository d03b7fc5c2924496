import type { Setup } from '../core/runtime/setup.ts';
import { isKnownName, namesInSwitch } from '../core/settings/switch.ts';
import { ownHookNames } from './own-hooks.ts';

function unknownName(name: string, { catalog, place }: Setup): Error {
  const rules = Object.entries(catalog).flatMap(([hook, entry]) =>
    Object.keys(entry.rules).map((id) => `${hook}/${id}`),
  );
  const near = rules.filter((rule) => rule.endsWith(`/${name}`) || rule.startsWith(`${name.split('/')[0]}/`));
  const hooks = [...Object.keys(catalog), ...ownHookNames(place)];
  const help = near.length > 0 ? `Did you mean ${near.join(', ')}?` : `The hooks are ${hooks.join(', ')}.`;
  return new Error(`"${name}" is not a hook or rule. ${help}`);
}

/** Hooks and rules as the user typed them, read as a switch file is. Throws for one that is unknown and not in `also`. */
export function knownNames(typed: readonly string[], setup: Setup, also: readonly string[] = []): string[] {
  const names = typed.flatMap(namesInSwitch);
  // No names means all, which an empty variable in a script must not come to.
  if (typed.length > 0 && names.length === 0) throw unknownName(typed.join(' '), setup);
  const unknown = names.find((name) => !isKnownName(name, setup.catalog, setup.place) && !also.includes(name));
  if (unknown) throw unknownName(unknown, setup);
  return names;
}
