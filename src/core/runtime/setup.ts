import { catalog as builtIn } from '#generated/catalog';
import { lazy } from '../../lib/memoize.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Secrets, secretsFor } from '../../lib/secrets/secrets.ts';
import { type Hook, STAGES } from '../hook.ts';
import type { Host, Sandbox } from '../host.ts';
import { type Catalog, catalogOf } from '../settings/catalog.ts';
import { withConfiguredRules } from '../settings/configured-rules.ts';
import { type HookSettings, loadSettings, type Settings } from '../settings/load.ts';
import { readSwitch, type Switch } from '../settings/switch.ts';

/** The switch and the settings, as they stand at one event. */
export interface Setup {
  place: Place;
  host: Host;
  catalog: Catalog;
  switch: Switch;
  settings: Settings;
  /** All of this program's hooks, each with the rules that the settings give it. */
  available: Hook[];
  /** The hooks that are in force, in running order. */
  hooks: Hook[];
  allOff: boolean;
  /** Set where the agent's sandbox hides Belay's folder. */
  sandbox?: Sandbox;
  /** False in the process of a user's own hook, which runs beside the plugin. */
  isBuiltIn: boolean;
  /** Whether a hook or rule is in force in this process. */
  isOn(name: string): boolean;
  settingsOf(hook: string): HookSettings;
  secrets(): Secrets;
}

const orderOf = (hook: Hook): number => STAGES.indexOf(hook.stage ?? 'verify');
const hasValue = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);

export function readSetup(declared: readonly Hook[], host: Host, usual: Place): Setup {
  const sandbox = host.sandboxOf?.(usual);
  const place = sandbox?.stateDir ? { ...usual, stateDir: sandbox.stateDir } : usual;
  const own = declared.filter((hook) => !Object.hasOwn(builtIn, hook.name));
  const declaredCatalog = { ...builtIn, ...catalogOf(own) };
  const settings = loadSettings(place, declaredCatalog);
  const available = declared.map((hook) => withConfiguredRules(hook, settings));
  const catalog = { ...declaredCatalog, ...catalogOf(available.filter(({ rulesFrom }) => rulesFrom)) };
  const killSwitch = readSwitch(place, catalog);
  const allOff = killSwitch.files.some(({ off }) => off === 'all');
  const switchedOff = new Set(killSwitch.files.flatMap(({ off }) => off));
  const settingsOf = (hook: string): HookSettings => settings.hooks[hook] as HookSettings;

  const isInForce = ({ name, needs, needsHome }: Hook): boolean => {
    if (needsHome && sandbox) return false;
    const own = settingsOf(name);
    return !allOff && !switchedOff.has(name) && own.enabled && (needs?.some((key) => hasValue(own[key])) ?? true);
  };
  const hooks = available.filter(isInForce).sort((a, b) => orderOf(a) - orderOf(b));
  const isOn = (name: string): boolean => {
    const [hook = '', rule] = name.split('/');
    if (!hooks.some((candidate) => candidate.name === hook)) return false;
    return rule === undefined || (!switchedOff.has(name) && settingsOf(hook).rules[rule] !== 'off');
  };
  const secrets = lazy(() => secretsFor(place, settings.hooks['secrets-scan'] ?? {}, settings.hooks['env-guard']));
  const isBuiltIn = own.length === 0;
  return {
    place,
    host,
    catalog,
    switch: killSwitch,
    settings,
    available,
    hooks,
    allOff,
    sandbox,
    isBuiltIn,
    isOn,
    settingsOf,
    secrets,
  };
}
