import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { namesIn, readText, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import type { Place } from '../../lib/paths/place.ts';
import { findProgram } from '../../lib/process/programs.ts';
import { foldersAbove } from '../../lib/process/project.ts';
import { unique } from '../../lib/values.ts';
import { filesNamed, valueIn } from './configs.ts';
import { programOf } from './detect.ts';
import type { Formatter } from './formatter.ts';

/** A file that a formatter would execute, or that tells it what to execute. */
export interface CodeFile {
  path: string;
  /** What decides its effect: its text, where it links to, or the code that it names. */
  content: string;
}

export interface Code {
  files: CodeFile[];
  /** The folders of the installed packages that it loads. */
  packages: string[];
  /** The program that is started, if one is installed. */
  program?: string;
  /** Which of the files and packages are programs, as opposed to configs and what those load. */
  programFiles: string[];
  /** The data configs that name a plugin or another config, whether or not Belay has found it. */
  loaders: CodeFile[];
  /** The configs, and all the modules and data files that they name. */
  inputs: string[];
}

const noCode = (): Code => ({ files: [], packages: [], programFiles: [], loaders: [], inputs: [] });

const MODULE = /\.([cm]?[jt]s|[jt]sx|node)$/;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.cts', '.mts', '.json', '/index.js', '/index.ts', '/package.json'];
/** Data that can name a module in its turn: a shared config, a manifest, or Tailwind's stylesheet. */
const DATA = /(\.(jsonc?|json5|ya?ml|toml|css)|\.prettierrc)$/;
const QUOTED = /(?<=(["'`]))[^"'`\n]{1,300}(?=\1)/g;
const UNQUOTED = /[^\s"'`,:=[\]{}]{1,300}/g;
const GLOBS =
  /\b(excludeFiles|files|content)["']?\s*[:=]\s*(\[[^\]]*\]|["'][^"'\n]*["']|(?:-[ \t]+\S+\s+)+(?<=\n[ \t]*)|\S+)/g;
/** Code in a URL, or a name that is spelled with escapes. */
const OBSCURE = /\bdata:\S|\\([/\n]|[uUx][\da-fA-F]{2})|file:\S*%/;
/** Prettier 2 loads a parser that it does not know as a module. */
const BUILT_IN_PARSER =
  /\bparser["']?\s*[:=]\s*(["']?)(babel(-flow|-ts)?|flow|typescript|s?css|less|json(5|c|-stringify)?|graphql|markdown|mdx|html|vue|angular|yaml)\1(?=\s*[,}]|[ \t]*$)/gm;
/** How a table of options starts. A config that is one string names a shared config. */
const OPTIONS_START = /^(?:\s|(?:#|\/\/).*\r?\n|---\s)*(?:$|\{|\[(?:\{|null)|(["']?)[$\w]+\1[ \t]*:\s)/;
const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml'];

const isFile = (path: string): boolean => statOf(path)?.isFile() === true;
const isLink = (path: string): boolean => statOf(path) !== undefined && lstatSync(path).isSymbolicLink();
const textOf = (path: string): string => ((statOf(path)?.size ?? 0) > MEGABYTE ? '' : (readText(path) ?? ''));

/** The folder of the npm package that a path lies in. */
export const packageAround = (path: string): string | undefined =>
  /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*/.exec(path)?.[0];

/** Whether a file's name shows that a formatter may execute it. */
export const isCodeConfig = (path: string): boolean =>
  /^(\.prettierrc|(prettier|oxfmt)\.config)\.[cm]?[jt]s$/.test(basename(path));

/** A large program is told by its size and time of change, since reading it would cost more than formatting. */
export function codeFile(path: string): CodeFile {
  if (isLink(path)) return { path, content: `A link to ${readlinkSync(path)}` };
  const stats = statOf(path);
  if (stats?.isDirectory()) return { path, content: `A whole folder, made at ${stats.birthtime.toISOString()}` };
  const { size = 0, ctimeMs = 0 } = stats ?? {};
  return { path, content: size > MEGABYTE ? `${size} bytes, changed at ${ctimeMs}` : textOf(path) };
}

/** Adds a file, and what it links to. */
function add(path: string, code: Code): void {
  if (code.files.some((file) => file.path === path)) return;
  code.files.push(...unique([path, realpathSync(path)]).map(codeFile));
}

/** The files that a name may stand for. A workspace's package is local code, though it is named like any other. */
function filesFor(name: string, folder: string, code: Code): string[] {
  const at = (path: string): string[] => ENDINGS.map((ending) => path + ending).filter(isFile);
  const path = resolve(folder, name.replace(/^file:\/\//, ''));
  if (/^(\.|\/|file:)/.test(name) || extname(name)) {
    // TypeScript lets `./a.js` stand for `./a.ts`.
    const found = [...at(path), ...at(path.replace(/js$/, 'ts'))];
    if (found.length > 0 || name.startsWith('.')) return unique(found.map((file) => resolve(file)));
  }
  if (!/^[@\w][\w@./-]*$/.test(name)) return [];
  const [packageName = name] = /^(@[^/]+\/)?[^/]+/.exec(name) ?? [];
  const places = [...upwardFrom(folder)].map((parent) => join(parent, 'node_modules'));
  const files = places.flatMap((place) => unique([name, packageName]).flatMap((part) => at(join(place, part))));
  return files.flatMap((file) => {
    const real = realpathSync(file);
    const installed = packageAround(real);
    if (installed) code.packages.push(installed);
    return installed ? [] : real;
  });
}

/** The part of a data file that can name code. A manifest that is not imported counts by its `prettier` key alone. */
function settingsIn(path: string, isImported: boolean): string {
  if (basename(path) !== 'package.json') return readText(path, 16) ?? '';
  const keys = isImported ? ['main', 'exports'] : ['prettier'];
  return JSON.stringify(keys.map((key) => valueIn(path, key)));
}

/** The strings of a module, or the words of a data file. The globs of `overrides` name files that are not run. */
function namesOf(text: string, isModule: boolean): string[] {
  const rest = text.replace(GLOBS, (globs) => (/plugins|require|import/.test(globs) ? globs : ''));
  return unique([...(rest.match(QUOTED) ?? []), ...((!isModule && rest.match(UNQUOTED)) || [])]);
}

/**
 * Adds a config or module, and all that it names. Any string that is the path of a module counts, since plugins and
 * their options are not loaded by `import`. Data counts only by the code that it names. Returns whether it leads to code.
 */
function follow(path: string, code: Code, seen: Map<string, boolean>, isImported = true): boolean {
  if (seen.has(path)) return seen.get(path) ?? false;
  // `require` runs a file of any other name as JavaScript.
  const isModule = !DATA.test(path);
  seen.set(path, isModule);
  if (isModule) add(path, code);
  const real = realpathSync(path);
  // A package counts as a whole. To follow the strings of a bundle would take minutes.
  const installed = isModule && packageAround(real);
  if (installed) {
    code.packages.push(installed);
    return true;
  }
  const text = isModule ? textOf(path) : settingsIn(path, isImported);
  const loaded = namesOf(text, isModule).filter((name) => {
    const files = unique([dirname(path), dirname(real)]).flatMap((folder) => filesFor(name, folder, code));
    const runnable = files.filter((file) => MODULE.test(file) || DATA.test(file) || !isModule || !extname(file));
    return runnable.filter((file) => follow(file, code, seen)).length > 0;
  });
  const isObscure = !path.endsWith('.css') && OBSCURE.test(text);
  if (isModule || (loaded.length === 0 && !isObscure)) return isModule;
  const content = isObscure ? text : `Loads ${loaded.join(', ')}`;
  code.files.push(...unique([path, real]).map((file) => ({ path: file, content })));
  seen.set(path, true);
  return true;
}

/** A module, the local files that it names in turn, and the folders of the packages that they load. */
export function codeLoadedBy(path: string): { files: string[]; packages: string[] } {
  const [code, seen]: [Code, Map<string, boolean>] = [noCode(), new Map()];
  follow(path, code, seen);
  return { files: [...seen.keys()], packages: code.packages };
}

/** Whether a data config is more than a table of Prettier's own options. */
function loadsCode({ path, content }: CodeFile): boolean {
  const isTable = path.endsWith('.toml') || (basename(path) !== 'package.yaml' && OPTIONS_START.test(`${content}\n`));
  return !isTable || /plugin|parser|tailwind|\\/i.test(content.replace(BUILT_IN_PARSER, ''));
}

function addModules({ configs }: Formatter, config: string, folders: readonly string[], code: Code): void {
  // The formatter may prefer another of the configs than the one by which Belay found it.
  const searched = folders.slice(0, folders.indexOf(dirname(config)) + 1);
  const paths = Object.keys(configs).flatMap((name) => filesNamed(name, searched));
  const seen = new Map<string, boolean>();
  for (const path of paths) follow(path, code, seen, false);
  const data = paths.filter((path) => DATA.test(path)).map((path) => ({ path, content: settingsIn(path, false) }));
  code.loaders.push(...data.filter(loadsCode));
  // This plugin finds its config unasked.
  if (code.packages.some((folder) => folder.endsWith('prettier-plugin-tailwindcss')))
    for (const kind of ['js', 'cjs', 'mjs', 'ts'])
      for (const path of filesNamed(`tailwind.config.${kind}`, folders)) follow(path, code, seen);
  code.inputs.push(...seen.keys());
}

/** WebAssembly plugins are confined. Process plugins, which a `.json` file describes, and their commands are not. */
function addDprint(config: string, code: Code, chain: readonly string[] = []): void {
  if (chain.includes(config) || !isFile(config)) return;
  const list = (key: string): string[] => [valueIn(config, key) ?? []].flat().map(String);
  const plugins = list('plugins').filter((plugin) => !/\.wasm(@\w+)?$|^npm:@dprint\//.test(plugin));
  const commands = JSON.stringify(valueIn(config, 'exec'));
  if (plugins.length > 0 || commands) {
    for (const path of [...chain, config]) add(path, code);
    const words = [...plugins, commands ?? ''].flatMap((text) => text.match(/[^\s"',@]+/g) ?? []);
    for (const path of words.map((word) => resolve(dirname(config), word)).filter(isFile)) add(path, code);
  }
  for (const base of list('extends')) addDprint(resolve(dirname(config), base), code, [...chain, config]);
}

/** Adds a program, and returns its real path. */
function addExecutable(path: string, code: Code): string {
  const real = realpathSync(path);
  add(path, code);
  code.programFiles.push(path, real);
  return real;
}

/** rustup runs the programs of a toolchain that is given by its path. */
function addToolchain(folders: readonly string[], code: Code): void {
  for (const file of TOOLCHAIN_FILES.flatMap((name) => filesNamed(name, folders))) {
    const text = textOf(file);
    if (!/path|[\\/]/.test(text.replace(/^\s*#.*/gm, ''))) continue;
    add(file, code);
    const bins = [text.trim(), ...(text.match(QUOTED) ?? [])].map((name) => resolve(dirname(file), name, 'bin'));
    for (const bin of bins)
      for (const name of namesIn(bin).filter((name) => /^rustfmt/.test(name))) addExecutable(join(bin, name), code);
  }
}

function addProgram(formatter: Formatter, folder: string, place: Place, code: Code): void {
  const program = programOf(formatter, folder, place);
  if (!program) return;
  code.program = program;
  const real = addExecutable(program, code);
  const beside = join(dirname(program), '..', formatter.name);
  const installed = packageAround(real) ?? (statOf(beside) && packageAround(realpathSync(beside)));
  // The library that stands in for the program may lie in a folder that is no installed package.
  const packages = unique([installed ?? [], formatter.library?.folderOf(program) ?? []].flat());
  code.packages.push(...packages);
  code.programFiles.push(...packages);
  // A script's interpreter is looked for in the project first, too.
  const name = /^#!\S*env +(\w+)|\bexec (node)\b/m.exec(textOf(real))?.slice(1).find(Boolean);
  const interpreter = name && findProgram([name], folder, place);
  if (interpreter) addExecutable(interpreter, code);
}

/** The packages, and those that they depend on. */
export function withDependencies(packages: readonly string[]): string[] {
  const found = new Set(packages);
  for (const folder of found) {
    const manifest = join(folder, 'package.json');
    const names = ['dependencies', 'optionalDependencies'].flatMap((key) => Object.keys(valueIn(manifest, key) ?? {}));
    for (const name of names) {
      const installed = [...upwardFrom(folder)].map((parent) => join(parent, 'node_modules', name)).find(statOf);
      if (installed) found.add(realpathSync(installed));
    }
  }
  return [...found];
}

/** What a formatter would execute for a file in `folder`. Nothing is run to find that out. */
export function codeOf(formatter: Formatter, config: string, folder: string, place: Place): Code {
  const code = noCode();
  const folders = foldersAbove(folder, place);
  if (Object.keys(formatter.configs).some(isCodeConfig)) addModules(formatter, config, folders, code);
  if (formatter.name === 'dprint') addDprint(config, code);
  if (formatter.name === 'rustfmt') addToolchain(folders, code);
  addProgram(formatter, folder, place, code);
  return code;
}
