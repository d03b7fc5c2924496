import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Hook } from '../core/hook.ts';
import { readSetup, type Setup } from '../core/runtime/setup.ts';
import { RUNTIME_FILE } from '../core/settings/own-hooks.ts';
import { isTrusted, type ProjectCommand } from '../core/settings/trust.ts';
import { codeLoadedBy, withDependencies } from '../hooks/format/code.ts';
import { valueIn } from '../hooks/format/configs.ts';
import { GUARD_FLAG } from '../hosts/claude-code/launch/failure.ts';
import { statOf, textIfReadable } from '../lib/files.ts';
import { upwardFrom } from '../lib/folders.ts';
import type { Place } from '../lib/paths/place.ts';
import { digest } from '../lib/text.ts';
import { unique } from '../lib/values.ts';
import { ownCommand } from './own-command.ts';
import { hooksFolders, importHook, standIn } from './own-hooks.ts';

/** A guard of the user's own that Claude Code's settings run. */
export interface OwnGuard {
  name: string;
  folder: string;
  /** Its file, the local files that it loads, and the folders of the packages that it loads. */
  files: string[];
  packages: string[];
  /** Undefined where the code does not show what it loads, so that no approval could cover it. */
  approval?: ProjectCommand;
  isApproved: boolean;
}

const WIRING = RegExp(String.raw`${RUNTIME_FILE}\W* PreToolUse ([\w-]+) ${GUARD_FLAG}`, 'g');
/** An import of something other than a plain name in quotes. */
const UNCLEAR_IMPORT =
  /(?<![.\w])(?:import|require)\s*\((?!\s*(['"])[^'"\\#?%]+\1\s*[,)])|\b(?:from|import)\s*['"][^'"\s]*[\\#?%]/;
const IMPORTED_PACKAGE = /\b(?:from|import|require)[\s(]*['"]((?:@[\w.-]+\/)?[\w.-]+)/g;

/** Other files in the folder may be a guard's helpers, or scripts that have nothing to do with Belay. */
function wiredIn(folder: string): string[] {
  const texts = ['settings.json', 'settings.local.json'].map((file) => textIfReadable(join(dirname(folder), file)));
  const names = [...texts.join('\n').matchAll(WIRING)].map(([, name = '']) => name);
  return names.filter((name) => statOf(join(folder, `${name}.mjs`))?.isFile());
}

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, file))
    .filter((file) => statOf(file)?.isFile());

function hasUnclearImport(file: string): boolean {
  const text = textIfReadable(file);
  if (text === undefined || UNCLEAR_IMPORT.test(text)) return true;
  // A package can import itself by name, and its manifest then decides which file that is.
  const manifest = [...upwardFrom(dirname(file))].map((folder) => join(folder, 'package.json')).find(statOf);
  const own = manifest && valueIn(manifest, 'exports') ? valueIn(manifest, 'name') : undefined;
  return [...text.matchAll(IMPORTED_PACKAGE)].some(([, name]) => name === own);
}

function guardIn(folder: string, name: string, place: Place): OwnGuard {
  const code = codeLoadedBy(join(folder, `${name}.mjs`));
  const [files, packages] = [code.files, withDependencies(code.packages)];
  // Relative names, and one kind of line ending, let the approval hold in the project's worktrees.
  const value = [...files, ...packages.flatMap(filesUnder).sort()].map((file) => [
    relative(folder, file).replaceAll(sep, '/'),
    digest(readFileSync(file, 'latin1').replaceAll('\r\n', '\n')),
  ]);
  const approval = files.some(hasUnclearImport) ? undefined : { file: folder, key: `hooks/${name}.mjs`, value };
  const isApproved = dirname(folder) === place.configDir || (approval !== undefined && isTrusted(approval, place));
  return { name, folder, files, packages, approval, isApproved };
}

/** None of their code is run. As with settings, those in the user's home folder need no approval. */
export function ownGuards(place: Place): OwnGuard[] {
  const folders = hooksFolders(place);
  return unique(folders.flatMap(wiredIn)).flatMap((name) => {
    const folder = folders.find((candidate) => wiredIn(candidate).includes(name));
    return folder ? guardIn(folder, name, place) : [];
  });
}

export function whyLeftOut({ name, approval }: OwnGuard): string {
  return approval
    ? `The project's hook ${name} is left out, because it is new or has changed. To approve it: ${ownCommand('trust')}`
    : `The project's hook ${name} is left out, because Belay cannot tell which files it imports. Use string literals as import paths.`;
}

/** Adds the approved guards that are switched on, and says which ones it left out for want of approval. */
export async function withApproved(
  loaded: readonly Hook[],
  { host, place }: Setup,
): Promise<[Hook[], notes: string[]]> {
  const guards = ownGuards(place).filter(
    ({ name }) =>
      !loaded.some((hook) => hook.name === name) && readSetup([{ name, summary: '' }], host, place).isOn(name),
  );
  const approved = guards
    .filter(({ isApproved }) => isApproved)
    .map(({ folder, name }) => importHook(folder, name).catch((error) => standIn(name, error, true)));
  return [
    [...loaded, ...(await Promise.all(approved))],
    guards.filter(({ isApproved }) => !isApproved).map(whyLeftOut),
  ];
}
