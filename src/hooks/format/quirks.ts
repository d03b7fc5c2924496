import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { minimatch } from 'minimatch';
import { namesIn, readText, statOf } from '../../lib/files.ts';
import { gitignoreMatcher } from '../../lib/git/ignore.ts';
import { isFields } from '../../lib/values.ts';
import { filesNamed, mentions, valueIn } from './configs.ts';
import type { Target } from './formatter.ts';

const pathFrom = (config: string, file: string): string => relative(dirname(config), file).replaceAll(sep, '/');

/** Prettier and oxfmt read only the ignore file of the folder that they run in. Prettier 2 keeps the last one given. */
export function prettierIgnoreArgs({ folders }: Target): string[] {
  return filesNamed('.prettierignore', folders.toReversed()).map((path) => `--ignore-path=${path}`);
}

/** The plugin may come from a shared config, so a dependency on it counts too. */
export function prettierDropsImports({ config, folders }: Target): boolean {
  return [config, ...filesNamed('package.json', folders)].some(mentions(/organize-imports|unused-imports/));
}

/** What dprint formats depends on its plugins, each of which has the language or a tool in its name. */
export function dprintHasPlugin({ file, config }: Target): boolean {
  const plugins: [extension: RegExp, name: RegExp][] = [
    [/^[cm]?[jt]sx?$/, /typescript|biome|oxc|prettier/],
    [/^json/, /json-|json\/|json@|biome|prettier/],
    [/^md$/, /markdown|prettier/],
    [/css|less/, /malva|biome|prettier/],
    [/html|vue|svelte|astro/, /markup|prettier/],
    [/^ya?ml$/, /yaml|prettier/],
    [/gql|graphql/, /graphql|prettier/],
    [/toml/, /toml/],
    [/^py$/, /ruff/],
  ];
  const listed = String(valueIn(config, 'plugins'));
  return plugins.some(([extension, name]) => extension.test(extname(file).slice(1)) && name.test(listed));
}

/** What Black excludes unless `exclude` is set, apart from the folders of tools. */
const BLACK_EXCLUDES = '/(_build|buck-out|build|dist|venv|\\.venv|__pypackages__)/';

/** For a file that it is handed, Black applies `force-exclude` alone, so its other choices of files are added to that. */
export function blackFileArgs({ file, config }: Target): string[] {
  const patternAt = (key: string, byDefault = ''): string[] => {
    const pattern =
      valueIn(config, `tool.black.${key}`) ?? valueIn(config, `tool.black.${key.replace('-', '_')}`) ?? byDefault;
    if (typeof pattern !== 'string' || pattern === '') return [];
    // Black reads a pattern of several lines in verbose mode, where a comment runs to the end of its line.
    const isVerbose = /\n|^\(\?x\)/.test(pattern);
    return [isVerbose ? `(?x:${pattern.replace(/^\s*\(\?x\)/, '')}\n)` : `(?-x:${pattern})`];
  };
  const patterns = [
    ...patternAt('exclude', BLACK_EXCLUDES),
    ...patternAt('extend-exclude'),
    ...patternAt('force-exclude'),
    ...patternAt('include').map((pattern) => `^(?!.*${pattern})/`),
  ];
  // Black matches the name as it is given, and then from the project's root with a leading slash. An absolute name would
  // let the folders above the project match.
  return [`--force-exclude=${patterns.join('|')}`, `--stdin-filename=${pathFrom(config, file)}`];
}

/** Ruff applies `include` only to the files that it finds for itself. */
export function ruffIgnores({ file, config }: Target): boolean {
  const prefix = basename(config) === 'pyproject.toml' ? 'tool.ruff.' : '';
  const included = valueIn(config, `${prefix}include`);
  if (!Array.isArray(included)) return false;
  const path = pathFrom(config, file);
  return ![included, valueIn(config, `${prefix}extend-include`) ?? []].flat().some((entry) => {
    const glob = String(entry).replace(/^\.\//, '');
    // In Ruff's globs a `*` also matches a slash.
    const deep = glob.replace(/(^|\/)\*(?=[^*/]*$)/, '$1**/*').replace(/\*\*\/\*\*\//, '**/');
    return minimatch(path, deep, { dot: true, matchBase: true });
  });
}

/** `cargo fmt` passes the crate's edition. Without it rustfmt assumes 2015, and rejects `async`. */
export function rustEditionArgs({ folders }: Target): string[] {
  const manifests = filesNamed('Cargo.toml', folders);
  const nearest = (key: string): unknown => manifests.map((path) => valueIn(path, key)).find(Boolean);
  const own = nearest('package.edition');
  const edition = typeof own === 'string' ? own : nearest('workspace.package.edition');
  return typeof edition === 'string' ? [`--edition=${edition}`] : [];
}

/** rustfmt's `ignore` is a list in the manner of `.gitignore`, which it cannot apply to standard input. */
export function rustfmtIgnores({ file, folders }: Target): boolean {
  return [...filesNamed('rustfmt.toml', folders), ...filesNamed('.rustfmt.toml', folders)].some((config) => {
    const lines = [valueIn(config, 'ignore') ?? []].flat().map(String);
    return gitignoreMatcher(lines)(pathFrom(config, file));
  });
}

/**
 * `cargo fmt` reaches only the modules of a crate's targets. A folder in `tests/` with no root module, such as `tests/ui`,
 * holds inputs, whose expected output often names lines and columns.
 */
export function isRustFixture({ file, folders }: Target): boolean {
  if (statOf(file.replace(/\.rs$/, '.stderr'))) return true;
  const [manifest] = filesNamed('Cargo.toml', folders);
  if (!manifest) return false;
  const [top = '', folder = '', ...rest] = pathFrom(manifest, file).split('/');
  if (/^(fixtures|test[-_]?data)$/.test(top)) return true;
  if (top !== 'tests' || rest.length === 0) return false;
  const tests = join(dirname(manifest), top);
  if (['main.rs', 'mod.rs'].some((name) => statOf(join(tests, folder, name)))) return false;
  const targets = [valueIn(manifest, 'test') ?? []].flat();
  if (targets.some((target) => isFields(target) && String(target.path).startsWith(`tests/${folder}/`))) return false;
  const declares = (text: string): boolean => text.includes(`mod ${folder} {`) || text.includes(`path = "${folder}/`);
  return !namesIn(tests).some((name) => name.endsWith('.rs') && declares(readText(join(tests, name)) ?? ''));
}

/** `.m` is Objective-C or MATLAB, and clang-format would wreck the second. */
export function isMatlab({ file }: Target): boolean {
  return extname(file) === '.m' && !mentions(/^(#import|#include|@import|@interface|@implementation)\b/m)(file);
}
