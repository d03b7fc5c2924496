import type { Arg, Search } from '../../../core/effect.ts';
import { absolutePath, isFolder, isLink } from '../../../lib/paths/paths.ts';
import { inputOf, readFile, takeFiles, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal, textsOf } from '../../values.ts';

/** The files in a folder go wherever its archive goes. */
function folderPacked(call: Invocation, file: Arg, exclude: string[]): Search[] {
  const path = call.pathOf(file);
  if (!path || !isFolder(path)) return [];
  const search: Search = {
    kind: 'search',
    path,
    pattern: undefined,
    include: [],
    exclude,
    hidden: true,
    to: 'used',
    packed: true,
  };
  call.emit(search);
  return [search];
}

/** `exclude`: globs for what is left out of a folder. */
function pack(call: Invocation, archive: Arg | undefined, files: readonly Arg[], exclude: string[]): Output {
  const folders = files.flatMap((file) => folderPacked(call, file, exclude));
  const content = { carries: [...(inputOf(call, files).carries ?? []), ...folders] };
  if (!archive || archive.text === '-') return content;
  writeFile(call, archive, content);
  return {};
}

/** In tar's old style, the first word is a cluster without its dash, whose values follow in order. */
export function withTarCluster(args: Arg[]): Arg[] {
  const [first, ...rest] = args;
  const letters = first && /^[a-zA-Z]+$/.test(first.text) ? [...first.text] : undefined;
  const cluster = letters?.flatMap((letter) => [literal(`-${letter}`), ...rest.splice(0, +'fCTX'.includes(letter))]);
  return cluster ? [...cluster, ...rest] : args;
}

function tar(call: Invocation): Output {
  const { operands, value, values, has } = parseOptions(withTarCluster(call.args), {
    values: '-f -C -T -X -I --file --directory --exclude --exclude-from --files-from --transform',
  });
  const base = value('-C --directory');
  const folder = base && call.pathOf(base);
  const files = operands.map((file) =>
    folder && file.known ? { ...file, text: absolutePath(file.text, folder) } : file,
  );
  const withoutLinks = files.filter((file) => !isLink(call.pathOf(file) ?? ''));
  // Rules in a file are taken to leave the secrets out.
  const hasRules = has('-X --exclude-from --exclude-vcs-ignores --no-recursion');
  const exclude = hasRules ? ['*'] : textsOf(values('--exclude'));
  if (has('-c -r -u --create --append --update'))
    return pack(call, value('-f --file'), has('-h --dereference') ? files : withoutLinks, exclude);
  if (has('-O --to-stdout')) return { carries: inputOf(call, files).carries };
  if (has('-x --extract')) for (const file of files) writeFile(call, file, {});
  return {};
}

function zip(call: Invocation): Output {
  const at = call.args.findIndex(({ text }) => text === '-x' || text === '--exclude');
  const { operands, has, values } = parseOptions(at < 0 ? call.args : call.args.slice(0, at), {
    values: '-P -x --exclude',
  });
  const exclude = textsOf([...values('-x --exclude'), ...(at < 0 ? [] : call.args.slice(at + 1))]);
  const takesFolders = has('-r --recurse-paths') && !exclude.some((glob) => glob.startsWith('@'));
  return pack(call, operands[0], operands.slice(1), takesFolders ? exclude : ['*']);
}

function sevenZip(call: Invocation): Output {
  const [verb, archive, ...files] = parseOptions(call.args, {}).operands;
  const exclude = call.args.flatMap(({ text }) => (/^-x\w*@/.test(text) ? '*' : (/^-x\w*!(.+)/.exec(text)?.[1] ?? [])));
  return verb?.text === 'a' ? pack(call, archive, files, exclude) : {};
}

export const archivers: Program[] = [
  defineProgram('tar gtar bsdtar', tar),
  defineProgram('zip', zip),
  defineProgram('7z 7za', sevenZip),
  defineProgram('gzip gunzip bzip2 xz zstd gpg age', (call) => {
    const { operands, has } = parseOptions(call.args, { values: '-i -o --import --output' });
    if (operands.length === 0 || has('-c --stdout')) return { carries: inputOf(call, operands).carries };
    takeFiles(call, operands, 'copied');
    return {};
  }),
  defineProgram('openssl', (call) => {
    const { value, has } = parseOptions(call.args, { values: '-in -out', singleDash: true });
    const [verb, file] = [call.args[0]?.text ?? '', value('-in')];
    // Its other commands use a key, or show only what is public.
    const showsKey = /^(?:rsa|ec|pkey|pkcs8)$/.test(verb) && !has('-pubout -out') && (has('-text') || !has('-noout'));
    if (!showsKey && !/^(?:base64|enc)$/.test(verb)) return {};
    const { carries } = file ? readFile(call, file) : call.stdin;
    const target = value('-out');
    return target ? void writeFile(call, target, { carries }) : { carries };
  }),
];
