import { dirname, extname } from 'node:path';
import { lazy } from '../../lib/memoize.ts';
import { has, mentions, named } from './configs.ts';
import type { Formatter } from './formatter.ts';
import { prettierLibrary } from './prettier/library.ts';
import {
  blackFileArgs,
  dprintHasPlugin,
  isMatlab,
  isRustFixture,
  prettierDropsImports,
  prettierIgnoreArgs,
  ruffIgnores,
  rustEditionArgs,
  rustfmtIgnores,
} from './quirks.ts';
import { biomeFormats, configuresShfmt, denoFormats, ruffFormats } from './usage.ts';

const SCRIPTS = 'js jsx mjs cjs ts tsx mts cts json jsonc';
const WEB = `${SCRIPTS} css scss less html vue svelte astro md yaml yml`;
/** For a program with no offline switch: it gives up on a proxy that it cannot parse, before it opens a connection. */
const NO_NETWORK = {
  HTTPS_PROXY: 'offline://',
  https_proxy: 'offline://',
  HTTP_PROXY: 'offline://',
  http_proxy: 'offline://',
  NO_PROXY: '',
  no_proxy: '',
};
/** For a Node program whose native part prints the result, while its config and plugins are scripts. */
const SCRIPTS_PRINT_TO_STDERR = {
  NODE_OPTIONS: '--import=data:text/javascript,process.stdout.write=process.stderr.write.bind(process.stderr)',
};
const CONFIG_MODULES = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'];

/** The formatter with the nearest config gets a file. Between configs in one folder, this order decides. */
export const formatters = lazy((): Formatter[] => [
  {
    name: 'biome',
    extensions: `${WEB} graphql gql`,
    configs: Object.fromEntries(
      ['biome.json', 'biome.jsonc', '.biome.json', '.biome.jsonc'].map((name) => [name, biomeFormats]),
    ),
    usage: {
      verbs: 'format check ci',
      values: '--config-path --max-diagnostics --diagnostic-level --reporter --log-level --since --colors',
      defaultsToFolder: true,
      hookIds: /^biome-(format|check|ci)$/,
      wrappers: /\bultracite\b/,
    },
    args: ({ file }) => ['format', `--stdin-file-path=${file}`],
    probe: ({ file }) => ['format', '--no-errors-on-unmatched', '--files-ignore-unknown=true', file],
    // Many versions print the text as they would a message, with `√` in place of `✔`.
    inPlace: (copy) => ['format', '--write', '--no-errors-on-unmatched', copy],
    // Its support for the other languages is partial, or has to be switched on.
    yields: ({ file }) => !/\.([cm]?[jt]sx?|jsonc?|css|graphql|gql)$/i.test(file),
  },
  {
    name: 'oxfmt',
    extensions: `${WEB} json5 mdx graphql gql hbs toml`,
    configs: named('.oxfmtrc.json', '.oxfmtrc.jsonc', ...CONFIG_MODULES.map((kind) => `oxfmt.config.${kind}`)),
    usage: { values: '-c --config --ignore-path --threads', defaultsToFolder: true, hookIds: /^oxfmt$/ },
    args: (target) => [...prettierIgnoreArgs(target), `--stdin-filepath=${target.file}`],
    env: SCRIPTS_PRINT_TO_STDERR,
    declines: /Unsupported file type/,
  },
  {
    name: 'dprint',
    extensions: `${WEB} graphql gql toml py`,
    configs: named('dprint.json', 'dprint.jsonc', '.dprint.json', '.dprint.jsonc'),
    usage: { verbs: 'fmt check', values: '-c --config --excludes', defaultsToFolder: true, hookIds: /^dprint/ },
    args: ({ file }) => ['fmt', '--stdin', file],
    runsTools: ({ config }) => has('exec')(config) || has('extends')(config),
    env: NO_NETWORK,
    needsDownload: /(invalid|malformed) proxy/i,
    yields: (target) => !dprintHasPlugin(target),
  },
  {
    name: 'prettier',
    extensions: `${WEB} json5 mdx markdown graphql gql hbs handlebars java liquid php prisma sol sql toml xml`,
    configs: {
      ...named('.prettierrc', ...['json', 'json5', 'yaml', 'yml', 'toml'].map((kind) => `.prettierrc.${kind}`)),
      ...named(...CONFIG_MODULES.flatMap((kind) => [`.prettierrc.${kind}`, `prettier.config.${kind}`])),
      'package.json': has('prettier'),
      'package.yaml': mentions(/^prettier:/m),
    },
    usage: {
      values: `--config --config-precedence --ignore-path --log-level --loglevel --cache-location --cache-strategy
        --plugin --plugin-search-dir --parser --print-width --tab-width --trailing-comma --end-of-line --prose-wrap`,
      hookIds: /^prettier$/,
      wrappers: /\b(pretty-quick|nx format)\b/,
      linterPlugins: [
        [/"eslint-plugin-prettier"|"@vue\/eslint-config-prettier"/, /\.([cm]?[jt]sx?|vue)$/],
        [/"stylelint-prettier"/, /\.(s?css|less)$/],
      ],
    },
    args: (target) => ['--ignore-unknown', ...prettierIgnoreArgs(target), `--stdin-filepath=${target.file}`],
    library: prettierLibrary,
    dropsImports: prettierDropsImports,
  },
  {
    name: 'deno',
    extensions: `${SCRIPTS} css scss less html md yaml yml`,
    configs: { 'deno.json': denoFormats, 'deno.jsonc': denoFormats },
    usage: { verbs: 'fmt', values: '-c --config --ext', defaultsToFolder: true, hookIds: /^deno[-_]fmt/ },
    args: ({ file }) => ['fmt', `--ext=${extname(file).slice(1).toLowerCase()}`, '-'],
    env: { DENO_NO_UPDATE_CHECK: '1' },
    probe: ({ file }) => ['fmt', '--check', file],
    declines: /No target files found/,
    yields: ({ config }) => !has('fmt')(config),
  },
  {
    name: 'ruff',
    extensions: 'py pyi ipynb',
    configs: { '.ruff.toml': ruffFormats, 'ruff.toml': ruffFormats, 'pyproject.toml': ruffFormats },
    usage: {
      verbs: 'format',
      values: '--config --exclude --extend-exclude --line-length --target-version --cache-dir',
      defaultsToFolder: true,
      hookIds: /^ruff-format$/,
    },
    args: ({ file }) => ['format', '--force-exclude', '--no-cache', `--stdin-filename=${file}`, '-'],
    ignores: ruffIgnores,
  },
  {
    name: 'black',
    extensions: 'py pyi',
    configs: { 'pyproject.toml': has('tool.black') },
    usage: {
      values: '-l -t --config --line-length --target-version --include --exclude --extend-exclude --force-exclude',
      excludesByRegExp: true,
      hookIds: /^black(-jupyter)?$/,
    },
    args: (target) => ['--quiet', ...blackFileArgs(target), '-'],
  },
  {
    name: 'gofmt',
    extensions: 'go',
    configs: named('go.mod', 'go.work'),
    usage: { values: '-r', hookIds: /^go-?fmt/, wrappers: /\b(go fmt|gofumpt|goimports|golangci-lint)\b/ },
    args: () => [],
    ignores: ({ file, config }) => /[\\/](vendor|testdata)[\\/]/.test(file.slice(dirname(config).length)),
  },
  {
    name: 'rustfmt',
    extensions: 'rs',
    configs: named('rustfmt.toml', '.rustfmt.toml', 'Cargo.toml'),
    args: rustEditionArgs,
    cwd: ({ file }) => dirname(file),
    env: { RUSTUP_AUTO_INSTALL: '0' },
    needsDownload: /is not installed/,
    ignores: (target) => rustfmtIgnores(target) || isRustFixture(target),
  },
  {
    name: 'shfmt',
    extensions: 'sh bash bats',
    configs: { '.editorconfig': configuresShfmt },
    usage: { values: '-i --indent', hookIds: /^shfmt/ },
    args: ({ file }) => ['--apply-ignore', `--filename=${file}`],
  },
  {
    name: 'clang-format',
    extensions: 'c h cc cpp cxx hh hpp hxx inl cu cuh m mm',
    configs: named('.clang-format', '_clang-format'),
    usage: { values: '--style', hookIds: /^clang-format$/ },
    args: ({ file }) => ['--style=file', `--assume-filename=${file}`],
    probe: ({ file }) => ['--style=file', '--dry-run', '--Werror', file],
    ignores: isMatlab,
  },
  {
    name: 'terraform',
    programs: ['terraform', 'tofu'],
    extensions: 'tf tfvars',
    configs: named('.terraform.lock.hcl', '.terraform-version', 'main.tf', 'versions.tf', 'terraform.tf'),
    usage: { verbs: 'fmt', defaultsToFolder: true, hookIds: /^(terraform|tofu)[-_]fmt$/ },
    args: () => ['fmt', '-no-color', '-'],
    env: { CHECKPOINT_DISABLE: '1', TFENV_AUTO_INSTALL: 'false' },
  },
]);
