import { join } from 'node:path';
import { readText, statOf } from '../lib/files.ts';
import { parseJsonc } from '../lib/jsonc.ts';
import { type Fields, isFields, messageOf } from '../lib/values.ts';

export interface Proposals {
  checks: { glob: string; command: string }[];
  /** The command for stop-gate. */
  test?: string;
}

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
const CHECK_SCRIPTS = [
  { names: ['lint'], glob: '*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte}' },
  { names: ['typecheck', 'type-check', 'check-types', 'check:types', 'tsc'], glob: '*.{ts,tsx,mts,cts,vue,svelte}' },
];
/** Scripts that never end, that rewrite files, or that `npm init` left. */
const UNFIT = /--watch(?!\w*[= ]false)|\s-w\b|--fix\b|--write\b|no test specified/;

function packageIn(folder: string): Fields {
  const file = join(folder, 'package.json');
  try {
    return parseJsonc(readText(file) ?? '');
  } catch (error) {
    throw new Error(`${file} cannot be read: ${messageOf(error)}.`);
  }
}

function fromPackage(folder: string): Proposals {
  const { scripts, packageManager } = packageIn(folder);
  const locked = Object.entries(LOCK_FILES).find(([file]) => statOf(join(folder, file)))?.[1];
  const manager = /^(npm|pnpm|yarn|bun)@/.exec(String(packageManager))?.[1] ?? locked ?? 'npm';
  const commandFor = (names: string[]): string | undefined => {
    const name = names.find((name) => isFields(scripts) && scripts[name] && !UNFIT.test(String(scripts[name])));
    return name && `${manager} run ${name}`;
  };
  const checks = CHECK_SCRIPTS.flatMap(({ names, glob }) => {
    const command = commandFor(names);
    return command ? { glob, command } : [];
  });
  return { checks, test: commandFor(['test']) };
}

function fromPython(folder: string): Proposals {
  const project = readText(join(folder, 'pyproject.toml')) ?? '';
  const uses = (tool: string, file: string): boolean =>
    project.includes(`[tool.${tool}`) || statOf(join(folder, file)) !== undefined;
  const commands = [uses('ruff', 'ruff.toml') && 'ruff check {files}', uses('mypy', 'mypy.ini') && 'mypy {files}'];
  const checks = commands.flatMap((command) => (command ? { glob: '*.py', command } : []));
  return { checks, test: uses('pytest', 'pytest.ini') ? 'pytest -q' : undefined };
}

function fromMakefile(folder: string): Proposals {
  const hasTest = /^test\s*:(?!=)/m.test(readText(join(folder, 'Makefile')) ?? '');
  return { checks: [], test: hasTest ? 'make test' : undefined };
}

const BY_MANIFEST: Record<string, Proposals> = {
  'Cargo.toml': { checks: [{ glob: '*.rs', command: 'cargo check --quiet' }], test: 'cargo test --quiet' },
  'go.mod': { checks: [{ glob: '*.go', command: 'go vet ./...' }], test: 'go test ./...' },
};

/** The checks and the tests that a project already has. */
export function proposalsFor(folder: string): Proposals {
  const others = Object.entries(BY_MANIFEST).flatMap(([file, found]) => (statOf(join(folder, file)) ? found : []));
  const all = [fromPackage(folder), fromMakefile(folder), fromPython(folder), ...others];
  return { checks: all.flatMap(({ checks }) => checks), test: all.find(({ test }) => test)?.test };
}
