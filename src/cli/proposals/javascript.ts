import { join } from 'node:path';
import { readText, textIfReadable } from '../../lib/files.ts';
import { parseJsonc } from '../../lib/jsonc.ts';
import { type Fields, isFields, messageOf, orUndefined } from '../../lib/values.ts';
import { has, type Package, type Proposal, unfitness } from './proposal.ts';

const LOCK_FILES = Object.entries({
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
});
const SOURCES = '*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte}';
/** The names that a script of each kind goes by, the best first. */
const KINDS = [
  { names: ['lint', 'lint:check'], glob: SOURCES },
  { names: ['typecheck', 'type-check', 'check-types', 'check:types', 'tsc'], glob: '*.{ts,tsx,mts,cts,vue,svelte}' },
  { names: ['test', 'test:unit', 'test:run', 'test:ci'], glob: undefined },
];
/** Starts the scripts of other packages, which are judged where they are. */
const DELEGATES =
  /\b(turbo|nx|lerna)\b|\b(npm|pnpm|yarn|bun)\b[^&|;]* (-[rFCw]|-ws|--(recursive|filter|prefix|cwd|dir)|(--)?workspaces?)\b|\bcd /;

function manifestIn(folder: string): Fields {
  const file = join(folder, 'package.json');
  try {
    return parseJsonc(readText(file) ?? '');
  } catch (error) {
    throw new Error(`${file} cannot be read: ${messageOf(error)}.`);
  }
}

function managerIn(folder: string): string | undefined {
  const named = /^(npm|pnpm|yarn|bun)@/.exec(String(orUndefined(() => manifestIn(folder).packageManager)))?.[1];
  return named ?? LOCK_FILES.find(([file]) => has(folder, file))?.[1];
}

/** The names of a script and of all that run with it: its `pre` and `post` scripts, and those that it starts. */
function scriptsRunBy(name: string, scripts: Fields): string[] {
  const names = new Set([name]);
  for (const each of names) {
    const calls = String(scripts[each]).match(/\b(npm|pnpm|yarn|bun|run-[sp]|concurrently)\b[^&|;]*/g) ?? [];
    const words = [`pre${each}`, `post${each}`, ...calls.flatMap((call) => call.split(/[\s"']+(?:p?npm:|yarn:)?/))];
    const isNamed = (other: string): boolean =>
      words.some((word) => (word.endsWith('*') ? other.startsWith(word.replace(/\*+$/, '')) : word === other));
    for (const other of Object.keys(scripts).filter(isNamed)) names.add(other);
  }
  return [...names];
}

/** A linter that its script runs with `--fix` can still check the changed files. */
function linterIn(script: string): Proposal[] {
  const linter = /^(?:npx |bunx )?(eslint|oxlint|biome)\b/.exec(script)?.[1];
  const command = linter === 'biome' ? 'biome lint --no-errors-on-unmatched' : linter;
  return command ? [{ glob: SOURCES, command: `${command} {files}` }] : [];
}

export function javascript({ path, ancestors }: Package): Proposal[] {
  const { scripts, workspaces } = manifestIn(path);
  if (!isFields(scripts)) return [];
  const manager = ancestors.map(managerIn).find(Boolean) ?? 'npm';
  // The tests at the top of a workspace need not run those of its packages.
  const isWorkspace = Boolean(workspaces) || has(path, 'pnpm-workspace.yaml');
  const judged = (name: string, glob?: string): Proposal => {
    const lines = scriptsRunBy(name, scripts).map((each) => `${each === name ? '' : `${each}: `}${scripts[each]}`);
    const runs = lines.join('; ');
    const files = (runs.match(/[\w./-]+\.sh\b/g) ?? []).map((file) => textIfReadable(join(path, file)) ?? '');
    const unfit = DELEGATES.test(runs) ? "it runs other packages' scripts" : unfitness([runs, ...files].join('\n'));
    return { glob, command: `${manager} run ${name}`, runs, unfit, coversMembers: isWorkspace && glob !== undefined };
  };
  return KINDS.flatMap(({ names, glob }) => {
    const candidates = names.filter((name) => scripts[name]).map((name) => judged(name, glob));
    const best = candidates.find(({ unfit }) => !unfit) ?? candidates[0];
    if (!best) return [];
    return best.unfit && glob === SOURCES ? [best, ...linterIn(best.runs ?? '')] : [best];
  });
}
