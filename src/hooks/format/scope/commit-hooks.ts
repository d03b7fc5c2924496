import { extname, join } from 'node:path';
import { namesIn, readText } from '../../../lib/files.ts';
import { wildcard } from '../../../lib/patterns.ts';
import { type Fields, isFields, messageOf, textsIn } from '../../../lib/values.ts';
import { valueIn } from '../configs.ts';
import { runsFormatter, selectionsOfCommand, type TaskSite } from './commands.ts';
import { matchesPythonRegExp } from './python-regexp.ts';
import { matchesHookGlob, type Selection, selectionIn } from './selection.ts';

/** The quoted key of an object's entry, and the text up to the next one. */
const ENTRY = /[{,]\s*(["'`])([^"'`\n]+)\1\s*:([\s\S]*?)(?=,\s*(["'`])[^"'`\n]+\4\s*:|$)/g;
const COMMENT_LINE = /^[ \t]*\/\/.*/gm;

/** The extensions of pre-commit's file types, where they differ from the type's name. */
const TYPES: Record<string, string> = {
  javascript: 'js mjs cjs',
  ts: 'ts mts cts',
  markdown: 'md markdown',
  yaml: 'yaml yml',
  python: 'py',
  jupyter: 'ipynb',
  shell: 'sh bash bats',
  bash: 'sh bash',
  c: 'c h',
  'c++': 'cc cpp cxx h hh hpp hxx inl',
  cuda: 'cu cuh',
  'objective-c': 'm',
  'objective-c++': 'mm',
  terraform: 'tf tfvars',
};

const fieldsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value : [value]).filter(isFields);

function filesMatching(name: RegExp, { folder }: TaskSite): string[] {
  return namesIn(folder).flatMap((each) => (name.test(each) ? join(folder, each) : []));
}

/** Reads JSON too. */
async function readYaml(file: string): Promise<Fields> {
  const { loadAll } = await import('js-yaml');
  try {
    return fieldsIn(loadAll(readText(file) ?? '', { json: true }))[0] ?? {};
  } catch (error) {
    throw new Error(`${file} cannot be parsed: ${messageOf(error).split('\n')[0]}`);
  }
}

/** A config that is code is never run, so its globs and commands are picked from its text. */
function entriesInCode(file: string): Fields {
  const entries = [...(readText(file) ?? '').replace(COMMENT_LINE, '').matchAll(ENTRY)];
  return Object.fromEntries(entries.map(([, , glob, value = '']) => [glob, value.split(/["'`]/)]));
}

async function lintStaged(site: TaskSite): Promise<Selection[]> {
  const files = filesMatching(/^(\.lintstagedrc|lint-staged\.config)(\.\w+)?$/, site);
  const configs = await Promise.all(files.map((file) => (/\.[cm]?[jt]s$/.test(file) ? entriesInCode : readYaml)(file)));
  const inManifest = fieldsIn(valueIn(join(site.folder, 'package.json'), 'lint-staged'));
  return [...configs, ...inManifest]
    .flatMap(Object.entries)
    .filter(([, commands]) => textsIn(commands).some((line) => runsFormatter(line, site)))
    .map(([glob]) => selectionIn(site.folder, (path) => matchesHookGlob(path, glob)));
}

/** Whether a path passes the filters of one of pre-commit's hooks, or those at the top of its config. */
function passesFilters(path: string, { files, exclude, types, types_or, exclude_types }: Fields): boolean {
  const isOfType = (type: string): boolean =>
    /^(file|text|non-executable)$/.test(type) || (TYPES[type] ?? type).split(' ').includes(extname(path).slice(1));
  return (
    (typeof files !== 'string' || matchesPythonRegExp(path, files)) &&
    (typeof exclude !== 'string' || !matchesPythonRegExp(path, exclude)) &&
    textsIn(types).every(isOfType) &&
    (textsIn(types_or).length === 0 || textsIn(types_or).some(isOfType)) &&
    !textsIn(exclude_types).some(isOfType)
  );
}

function selectionsOfPreCommitHook(hook: Fields, config: Fields, site: TaskSite): Selection[] {
  const { id, entry, pass_filenames: passesFiles } = hook;
  if (typeof entry === 'string' && passesFiles === false) return selectionsOfCommand(entry, site);
  const formats = typeof entry === 'string' ? runsFormatter(entry, site) : site.formatter.usage?.hookIds.test(`${id}`);
  return formats ? [selectionIn(site.folder, (path) => passesFilters(path, config) && passesFilters(path, hook))] : [];
}

async function preCommit(site: TaskSite): Promise<Selection[]> {
  const configs = await Promise.all(filesMatching(/^\.pre-commit-config\.ya?ml$/, site).map(readYaml));
  return configs.flatMap((config) =>
    fieldsIn(config.repos)
      .flatMap(({ hooks }) => fieldsIn(hooks))
      .flatMap((hook) => selectionsOfPreCommitHook(hook, config, site)),
  );
}

function selectionsOfLefthookJob({ run, glob, exclude, root = '' }: Fields, site: TaskSite): Selection[] {
  const folder = join(site.folder, String(root));
  if (!/\{\w*files\}/.test(String(run))) return selectionsOfCommand(String(run), { ...site, folder });
  if (!runsFormatter(String(run), { ...site, folder })) return [];
  // In lefthook's globs a `*` also matches a slash.
  const matches = (path: string, each: string): boolean => matchesHookGlob(path, each) || wildcard(each).test(path);
  const isIncluded = (path: string): boolean =>
    textsIn(glob ?? '*').some((each) => matches(path, each)) && !textsIn(exclude).some((each) => matches(path, each));
  const [inRoot, byGlob] = [selectionIn(folder, () => true), selectionIn(site.folder, isIncluded)];
  return [{ includes: (file) => inRoot.includes(file) && byGlob.includes(file) }];
}

async function lefthook(site: TaskSite): Promise<Selection[]> {
  const configs = await Promise.all(filesMatching(/^\.?lefthook\.ya?ml$/, site).map(readYaml));
  const jobsIn = (value: unknown): Fields[] =>
    fieldsIn(value).flatMap((each) => (typeof each.run === 'string' ? [each] : Object.values(each).flatMap(jobsIn)));
  return jobsIn(configs).flatMap((job) => selectionsOfLefthookJob(job, site));
}

/** The files that a folder's lint-staged, pre-commit and lefthook configs give to the formatter. */
export async function commitHookSelections(site: TaskSite): Promise<Selection[]> {
  return (await Promise.all([lintStaged, preCommit, lefthook].map((read) => read(site)))).flat();
}
