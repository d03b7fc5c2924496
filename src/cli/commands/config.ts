import type { Command } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { setupHere } from '../here.ts';
import { knownNames } from '../names.ts';
import { dim, EXIT, print, printJson, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';

interface Entry {
  key: string;
  /** Null where the setting has no value. */
  value: unknown;
  /** The files that gave the value; none for a default. */
  origins: string[];
}

/** The address of a webhook or a collector is its password, whichever service it belongs to. */
function masked(key: string, value: unknown, { secrets, catalog }: Setup): unknown {
  const [hook = '', setting = ''] = key.split('.');
  const isDestination = catalog[hook]?.settings[setting]?.from === 'user';
  const hostOf = (url: string): string => url.replace(/^(\s*\w+:\/\/)?(?:[^/]*@)?([^/?#]+)[/?#]?.*/s, '$1$2/…');
  const hide = (text: string): string => secrets().mask(isDestination && /[/@?]/.test(text) ? hostOf(text) : text);
  return JSON.parse(JSON.stringify(value ?? null, (_, item) => (typeof item === 'string' ? hide(item) : item)));
}

function entriesOf(setup: Setup): Entry[] {
  const { asks, hooks, origins } = setup.settings;
  const values = Object.entries(hooks).flatMap(([hook, own]) =>
    Object.entries(own).map(([setting, value]) => ({ key: `${hook}.${setting}`, value })),
  );
  return [{ key: 'asks', value: asks }, ...values].map(({ key, value }) => ({
    key,
    value: masked(key, value, setup),
    origins: origins[key] ?? [],
  }));
}

function rowOf({ key, value, origins }: Entry, { place }: Setup): Span[] {
  const shown = value === null ? 'not set' : JSON.stringify(value);
  if (origins.length === 0) return [key, dim('default'), dim(shown)];
  return [key, styled('cyan', origins.map((file) => shownPath(file, place)).join(' + ')), shown];
}

function showConfig(typed: string[], { json }: { json?: true }): void {
  const setup = setupHere();
  const hooks = knownNames(typed, setup).map((name) => `${name.split('/')[0]}.`);
  const isWanted = ({ key }: Entry): boolean => hooks.length === 0 || hooks.some((hook) => key.startsWith(hook));
  const entries = entriesOf(setup).filter(isWanted);
  const { problems } = setup.settings;
  const untrusted = setup.settings.untrusted.map(({ file, key }) => ({ file, key }));
  if (problems.length > 0) process.exitCode = EXIT.found;
  if (json) return void printJson({ settings: entries, untrusted, problems });

  // Every hook has these three, and their defaults would fill the screen.
  const isRoutine = ({ key, origins }: Entry): boolean =>
    hooks.length === 0 && origins.length === 0 && /\.(enabled|debounceSeconds|rules)$/.test(key);
  printTable(entries.filter((entry) => !isRoutine(entry)).map((entry) => rowOf(entry, setup)));
  const leftOut = `is ignored until you run ${setup.host.command('trust')}.`;
  for (const { file, key } of untrusted)
    print(styled('yellow', `${key} in ${shownPath(file, setup.place)} ${leftOut}`));
  for (const problem of problems) print(styled('red', problem));
}

export function config(program: Command): void {
  program
    .command('config')
    .description('Print the effective settings, and where each came from')
    .argument('[hooks...]', 'only these hooks')
    .option('--json', 'print JSON')
    .action(showConfig);
}
