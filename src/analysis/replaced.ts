import type { Arg, Run } from '../core/effect.ts';
import { lazy } from '../lib/memoize.ts';
import { absolutePath } from '../lib/paths/paths.ts';
import { byName } from './handlers.ts';
import { parseOptions } from './options.ts';
import { withTarCluster } from './programs/files/archives.ts';
import { literal } from './values.ts';

// These programs replace files that their arguments only hint at. That is too little for a rule, but enough for a copy.

type Targets = (args: Arg[], program: string) => (Arg | undefined)[];

const HERE = literal('.');
const SUFFIXES = { gz: /gz|gunzip/, bz2: /^p?b/, xz: /xz/, zst: /zstd/, lzma: /lzma/, lz4: /lz4/, br: /brotli/ };

const compressed: Targets = (args, program) => {
  const { operands, has, value } = parseOptions(args, { values: '-o -S -T --suffix --output' });
  if (has('-c -l -t --stdout --to-stdout --list --test')) return [];
  const suffix = `.${Object.entries(SUFFIXES).find(([, name]) => name.test(program))?.[0]}`;
  const counterpart = (text: string): string =>
    text.endsWith(suffix)
      ? text.slice(0, -suffix.length)
      : text.replace(/\.t[gbx]z2?$|$/, (end) => (end ? '.tar' : suffix));
  return [value('-o --output'), ...operands.flatMap((file) => [file, { ...file, text: counterpart(file.text) }])];
};

const untarred: Targets = (args) => {
  const { has, value } = parseOptions(withTarCluster(args), { values: '-f -C -T -X -I --file --directory' });
  return has('-x --extract --get') && !has('-O --to-stdout') ? [value('-C --directory') ?? HERE] : [];
};

const unzipped: Targets = (args) => {
  const { has, value } = parseOptions(args, { values: '-d -P' });
  return has('-l -p -c -t -v -z -Z') ? [] : [value('-d') ?? HERE];
};

const unpacked: Targets = ([verb, ...args]) =>
  /^[xe]$/.test(verb?.text ?? '') ? [parseOptions(args, { attached: '-o -p' }).value('-o') ?? HERE] : [];

const patched: Targets = (args) => {
  const { operands, has, value } = parseOptions(args, {
    values: '-d -i -o -p -r -B -D -F -V -z --directory --input --output --strip',
  });
  return has('--dry-run --check') ? [] : [value('-d --directory') ?? value('-o --output') ?? operands[0] ?? HERE];
};

const operandsOf: Targets = (args) => parseOptions(args).operands;
const given =
  (options: string): Targets =>
  (args) => {
    const { operands, has } = parseOptions(args);
    return has(options) ? operands : [];
  };

const PROGRAMS = lazy(() =>
  byName<Targets>([
    ['gzip gunzip pigz unpigz bzip2 bunzip2 pbzip2 xz unxz lzma unlzma zstd unzstd lz4 unlz4 brotli', compressed],
    ['tar gtar bsdtar', untarred],
    ['unzip', unzipped],
    ['7z 7za 7zz unrar', unpacked],
    ['cpio', (args) => (parseOptions(args).has('-i --extract') ? [HERE] : [])],
    ['patch gpatch', patched],
    ['dos2unix unix2dos mogrify optipng jpegoptim black isort rustfmt', operandsOf],
    ['prettier gofmt goimports shfmt', given('-w --write')],
    ['clang-format autopep8 yapf', given('-i --in-place')],
    ['eslint stylelint', given('--fix')],
    [
      'sqlite3 duckdb',
      (args) =>
        /\b(?:insert|update|delete|replace|drop|alter|restore)\b/i.test(args.map(({ text }) => text).join(' '))
          ? parseOptions(args, { singleDash: true }).operands.slice(0, 1)
          : [],
    ],
  ]),
);

/** The files that a known program rewrites in place, and the folders that it unpacks into or patches. */
export function pathsReplacedBy({ program, args, cwd, where }: Run): string[] {
  if (where || cwd === undefined) return [];
  const targets = PROGRAMS().get(program)?.(args, program) ?? [];
  return targets.flatMap((target) => (target?.known && target.text !== '-' ? absolutePath(target.text, cwd) : []));
}
