import { dirname, extname, relative, sep } from 'node:path';
import { minimatch } from 'minimatch';
import { filesNamed, mentions, valueIn } from './configs.ts';
import type { Target } from './formatter.ts';

/** Prettier and oxfmt read only the ignore file of the folder that they run in. Prettier 2 keeps the last one given. */
export function prettierIgnoreArgs({ folders }: Target): string[] {
  return filesNamed('.prettierignore', folders.toReversed()).map((path) => `--ignore-path=${path}`);
}

/** The plugin may come from a shared config, so a dependency on it counts too. */
export function prettierDropsImports({ config, folders }: Target): boolean {
  return [config, ...filesNamed('package.json', folders)].some(mentions(/organize-imports|unused-imports/));
}

/** Many projects lint with Biome and format with something else. */
export function biomeFormats(config: string): boolean {
  const isOn = (section: string): unknown => valueIn(config, `${section}.enabled`);
  return (isOn('javascript.formatter') ?? isOn('formatter')) !== false;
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

/** For a file that it is handed, Black applies `force-exclude` alone, so the other two exclusions are added to that. */
export function blackExcludeArgs({ config }: Target): string[] {
  const patterns = ['exclude', 'extend-exclude', 'force-exclude'].flatMap((key) => {
    const pattern = valueIn(config, `tool.black.${key}`) ?? valueIn(config, `tool.black.${key.replace('-', '_')}`);
    if (typeof pattern !== 'string' || pattern === '') return [];
    // Black reads a pattern of several lines in verbose mode, where a comment runs to the end of its line.
    const isVerbose = /\n|^\(\?x\)/.test(pattern);
    return isVerbose ? `(?x:${pattern.replace(/^\s*\(\?x\)/, '')}\n)` : `(?-x:${pattern})`;
  });
  return patterns.length > 0 ? [`--force-exclude=${patterns.join('|')}`] : [];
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
    const path = relative(dirname(config), file).replaceAll(sep, '/');
    return [valueIn(config, 'ignore') ?? []].flat().some((entry) => {
      const name = String(entry).replace(/\/$/, '');
      const glob = name.includes('/') ? name.replace(/^\//, '') : `**/${name}`;
      return minimatch(`/${path}`, `/${glob}{,/**}`, { dot: true });
    });
  });
}

/** `.m` is Objective-C or MATLAB, and clang-format would wreck the second. */
export function isMatlab({ file }: Target): boolean {
  return extname(file) === '.m' && !mentions(/^(#import|#include|@import|@interface|@implementation)\b/m)(file);
}

/** Most projects have an `.editorconfig`. It configures shfmt when it has a section for shell, or one of shfmt's keys. */
export function configuresShfmt(editorconfig: string): boolean {
  const section = /^\[.*[[.{,](sh|bash|shell)[\]},]/m;
  const key = /^[ \t]*(shell_variant|binary_next_line|switch_case_indent|space_redirects|function_next_line)\b/m;
  return [section, key].some((pattern) => mentions(pattern)(editorconfig));
}
