import { join } from 'node:path';
import { namesIn, readText } from '../../lib/files.ts';
import { has, type Package, type Proposal, unfitness } from './proposal.ts';

const PYTHON_FILES = /^(pyproject\.toml|setup\.cfg|tox\.ini|requirements.*\.txt)$/;
/** `--frozen` keeps uv from rewriting its lock file. */
const PYTHON_RUNNERS = Object.entries({ 'uv.lock': 'uv run --frozen ', 'poetry.lock': 'poetry run ' });

const textIn = (folder: string, name: string): string => (readText(join(folder, name)) ?? '').replace(/^\s*#.*/gm, '');

export function python({ path, ancestors }: Package): Proposal[] {
  const files = namesIn(path).filter((name) => PYTHON_FILES.test(name));
  const text = files.map((name) => textIn(path, name)).join('\n');
  const isSetUp = (tool: string): boolean =>
    RegExp(`^\\s*\\[(tool[.:])?${tool}\\b`, 'm').test(text) ||
    has(path, `${tool}.ini`, `${tool}.toml`, `.${tool}.toml`);
  const runner = PYTHON_RUNNERS.find(([lock]) => ancestors.some((folder) => has(folder, lock)))?.[1] ?? '';
  const proposals: Proposal[] = [];
  // A project can set `fix = true`.
  if (isSetUp('ruff'))
    proposals.push({ glob: '*.py', command: `${runner}ruff check --no-fix --force-exclude {files}` });
  if (isSetUp('mypy')) proposals.push({ glob: '*.py', command: `${runner}mypy {files}` });
  if (isSetUp('pytest') || (/\bpytest\b/.test(text) && has(path, 'tests', 'test'))) {
    const unfit = unfitness(/\bpytest-(playwright|selenium)\b/.exec(text)?.[0] ?? '');
    proposals.push({ command: `${runner}pytest -q`, unfit });
  }
  return proposals;
}

export function go({ path }: Package): Proposal[] {
  return has(path, 'go.mod') ? [{ glob: '*.go', command: 'go vet ./...' }, { command: 'go test ./...' }] : [];
}

export function rust({ path }: Package): Proposal[] {
  if (!has(path, 'Cargo.toml')) return [];
  const coversMembers = /^\s*\[workspace\b/m.test(textIn(path, 'Cargo.toml'));
  const flags = coversMembers ? '--quiet --workspace' : '--quiet';
  return [
    { glob: '*.rs', command: `cargo check ${flags}`, coversMembers },
    { command: `cargo test ${flags}`, coversMembers },
  ];
}

export function make({ path }: Package): Proposal[] {
  const rules = [...textIn(path, 'Makefile').matchAll(/^([\w.-]+) *:(?!=)([^#\r\n]*).*((?:\s*\n\t.*)*)/gm)];
  if (!rules.some(([, name]) => name === 'test')) return [];
  const targets = new Set(['test']);
  const lines: string[] = [];
  for (const target of targets) {
    const [, , needs = '', recipe = ''] = rules.find(([, name]) => name === target) ?? [];
    for (const need of needs.match(/\S+/g) ?? []) targets.add(need);
    lines.push(...(recipe.match(/\S.*/g) ?? []));
  }
  const runs = lines.join('; ');
  return [{ command: 'make test', runs, unfit: unfitness(runs) }];
}
