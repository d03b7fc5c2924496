import { resolve } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { addedRoots, isFolder } from '../../lib/paths/paths.ts';
import { fileFinder, foldersAround } from '../../lib/secrets/env-search.ts';
import { filesNamedIn, sourceText } from '../../lib/secrets/sources.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { nameKindOf } from '../env-guard/secret-names.ts';
import { keep, recalled } from './memory.ts';

/** How many folders are listed: in the project at each prompt, and below the place that a call searches. */
const FOLDERS = { project: 5000, search: 50_000 };
const DEPENDENCIES = /^(?:node_modules|\.git|site-packages|__pycache__|Pods)$/;

function isSecretFile(path: string): boolean {
  const kind = nameKindOf(path);
  if (kind === 'maybe-key') return sourceText(path).includes('PRIVATE KEY');
  return kind !== undefined && kind !== 'folder';
}

const find = fileFinder(isSecretFile, DEPENDENCIES);

export const secretFilesUnder = (folder: string): string[] => find([folder], FOLDERS.search);

export function secretFilesNamedIn(output: string, cwd: string): string[] {
  return filesNamedIn(output, cwd, Infinity).filter(isSecretFile);
}

/** A call that cannot be analysed still has its output redacted. */
export const effectsOf = (call: ToolCall | undefined): Effect[] => orUndefined(() => call?.effects()) ?? [];

export function filesOf(call: ToolCall | undefined): string[] {
  return effectsOf(call).flatMap((effect) =>
    effect.kind === 'read' || effect.kind === 'search' || effect.kind === 'write' ? effect.path : [],
  );
}

/** The secret files that a call names, also to a program that Belay knows nothing of, as in `--config=.env`. */
export function secretFilesOf(call: ToolCall | undefined): string[] {
  const inArguments = effectsOf(call).flatMap((effect) => {
    if (effect.kind !== 'run' || !effect.cwd) return [];
    const { cwd, args } = effect;
    return args.filter(({ text }) => text.length < 500).map(({ text }) => resolve(cwd, text.replace(/^[^=]*=/, '')));
  });
  return [
    ...filesOf(call).filter(isSecretFile),
    ...inArguments.filter((path) => statOf(path)?.isFile() && isSecretFile(path)),
  ];
}

function addFiles(found: string[], context: Context): string[] {
  const before = recalled(context, 'files');
  const files = unique([...(before ?? []), ...found]);
  if (files.length !== before?.length) keep(context, { files });
  return files;
}

/** Goes through the project and the folders added to it, and returns all the secret files that the session has come across. */
export function findSecretFiles(context: Context): string[] {
  return addFiles(find([...foldersAround(context.place), ...addedRoots(context.place)], FOLDERS.project), context);
}

export function knownSecretFiles(context: Context): string[] {
  return recalled(context, 'files') ?? findSecretFiles(context);
}

/** A failing command's output comes without its call, so the files that it may show are noted beforehand. */
export function noteSecretFiles(call: ToolCall, context: Context): void {
  const searched = effectsOf(call).flatMap((effect) =>
    effect.kind === 'search' && effect.to === 'shown' && isFolder(effect.path) ? secretFilesUnder(effect.path) : [],
  );
  const found = [...secretFilesOf(call), ...searched];
  if (found.length > 0) addFiles([...knownSecretFiles(context), ...found], context);
}
