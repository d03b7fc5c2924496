import { basename, dirname, join } from 'node:path';
import { isInside, namesIn, readText, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { has, valueIn } from './configs.ts';

// Some tools have other uses than formatting, so their config alone does not show that a project formats with them.

const TASK_FILE =
  /^(package\.json|deno\.jsonc?|pyproject\.toml|tox\.ini|noxfile\.py|(GNU)?makefile|\.?justfile|taskfile\.ya?ml|\.?mise\.toml|\.pre-commit-config\.ya?ml|\.?lefthook\.ya?ml|\.lintstagedrc.*|lint-staged\.config\..*|\.gitlab-ci\.yml)$/i;

/** The config's folder and those above it in its working tree. */
function foldersOf(config: string): string[] {
  const folder = dirname(config);
  const top = checkoutOf(folder)?.root ?? folder;
  return [...upwardFrom(folder)].filter((parent) => isInside(parent, top));
}

function taskFilesIn(folder: string): string[] {
  const pathsIn = (parent: string): string[] => namesIn(parent).map((name) => join(parent, name));
  return [
    ...pathsIn(folder).filter((path) => TASK_FILE.test(basename(path))),
    ...['.github/workflows', '.husky'].flatMap((name) => pathsIn(join(folder, name))),
    ...pathsIn(join(folder, 'scripts')).filter((path) => /lint|format|fmt|check/.test(basename(path))),
    join(folder, '.vscode/settings.json'),
  ];
}

/** The text of the project's scripts, commit hooks, CI jobs and editor settings, without comment lines. */
function tasksNear(config: string): string {
  const texts = foldersOf(config)
    .flatMap(taskFilesIn)
    .map((path) => readText(path) ?? '');
  return texts.join('\n').replace(/^[ \t]*(#|\/\/).*/gm, '');
}

const BIOME_FORMATS = /\bbiome(@\S+)?[ -](format|check|ci)\b(?!.*--formatter-enabled[= ]false)|Formatter": *"biomejs/;
const BIOME_LINTS = /\bbiome(@\S+)?[ -]lint\b|\bbiome.*--formatter-enabled[= ]false/;

/** Biome's formatter is on by default, also in a project that never runs it. */
export function biomeFormats(config: string): boolean {
  const sections = ['javascript.formatter', 'formatter'];
  const switches = sections.map((section) => valueIn(config, `${section}.enabled`));
  if (switches.find((value) => value !== undefined) === false) return false;
  const tasks = tasksNear(config);
  if (BIOME_FORMATS.test(tasks)) return true;
  // `biome init` writes a formatter section, so that alone does not outweigh another formatter's being run.
  if (BIOME_LINTS.test(tasks) && /\b(prettier|oxfmt|dprint) [-.\w]/.test(tasks)) return false;
  if ([...sections, 'extends'].some((key) => has(key)(config))) return true;
  return !BIOME_LINTS.test(tasks) && !has('linter')(config);
}

const RUFF_FORMATS = /\bruff(@\S+)?["',\s-]+format\b|Formatter": *"charliermarsh\.ruff/;
const RUFF_LINTS = /\bruff(@\S+)?["',\s-]+check\b|\bid: *ruff\b/;
const OTHER_PYTHON_FORMATTER = /(?<![\w-])(black|yapf|autopep8|pyink)(?![\w-])/;

/** Ruff was a linter first. Its lint settings may also stand at the top level, as they did then. */
export function ruffFormats(config: string): boolean {
  const prefix = basename(config) === 'pyproject.toml' ? 'tool.ruff.' : '';
  if (prefix && !has('tool.ruff')(config)) return false;
  const sets = (key: string): boolean => has(prefix + key)(config);
  if (sets('format')) return true;
  const tasks = tasksNear(config);
  if (RUFF_FORMATS.test(tasks)) return true;
  const lints = ['lint', 'select', 'extend-select', 'ignore', 'extend-ignore', 'per-file-ignores'].some(sets);
  return !lints && !RUFF_LINTS.test(tasks) && !OTHER_PYTHON_FORMATTER.test(tasks);
}

/** A Node project may have a `deno.json` only to publish a package or to deploy a function. */
export function denoFormats(config: string): boolean {
  const isNode = foldersOf(config).some((folder) => statOf(join(folder, 'package.json')));
  return !isNode || has('fmt')(config) || /\bdeno fmt\b/.test(tasksNear(config));
}

const SHFMT_KEY =
  /^[ \t]*(shell_variant|binary_next_line|switch_case_indent|space_redirects|function_next_line|keep_padding|simplify)\b/m;

/** Most projects have an `.editorconfig`. It configures shfmt when it sets shell's indentation, or one of shfmt's keys. */
export function configuresShfmt(editorconfig: string): boolean {
  const text = readText(editorconfig) ?? '';
  const forShell = text.split(/^[ \t]*(?=\[)/m).filter((section) => /^\[.*[[.{,](sh|bash|shell)[\]},]/.test(section));
  if (SHFMT_KEY.test(text) || forShell.some((section) => /^[ \t]*indent_(style|size)\b/im.test(section))) return true;
  return forShell.length > 0 && /\bshfmt\b/.test(tasksNear(editorconfig));
}
