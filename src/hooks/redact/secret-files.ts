import { resolve } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { memoize } from '../../lib/memoize.ts';
import { addedRoots, isFolder } from '../../lib/paths/paths.ts';
import { privateFolders } from '../../lib/paths/private-folders.ts';
import { foldersAround } from '../../lib/secrets/env-search.ts';
import type { DefaultTest } from '../../lib/secrets/project-env.ts';
import { filesNamedIn } from '../../lib/secrets/sources.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { mayBeSecret } from '../../workspace/classify/secret.ts';
import { defaultsOf } from '../../workspace/classify/secret-defaults.ts';
import { isSecretFile, secretFilesUnder } from '../../workspace/classify/secret-search.ts';
import { keep, recalled } from './memory.ts';

/** How many of the project's folders are listed at each prompt. */
const MOST_FOLDERS = 5000;

export function secretFilesNamedIn(output: string, context: Context): string[] {
  const named = filesNamedIn(output, context.place.cwd, Infinity);
  return named.filter((path) => mayBeSecret(path, context) && isSecretFile(path, context));
}

/** It serves one event, in which it asks git about a file at most once. */
export function defaultTest(context: Context): DefaultTest {
  const inFile = memoize((file: string) => defaultsOf(file, context));
  return (file, value) => inFile(file)(value);
}

/** A call that cannot be analysed still has its output redacted. */
export const effectsOf = (call: ToolCall | undefined): Effect[] => orUndefined(() => call?.effects()) ?? [];

export function filesOf(call: ToolCall | undefined): string[] {
  return effectsOf(call).flatMap((effect) =>
    effect.kind === 'read' || effect.kind === 'search' || effect.kind === 'write' ? effect.path : [],
  );
}

/** The secret files that a call names, also to a program that Belay knows nothing of, as in `--config=.env`. */
export function secretFilesOf(call: ToolCall | undefined, context: Context): string[] {
  const inArguments = effectsOf(call).flatMap((effect) => {
    if (effect.kind !== 'run' || !effect.cwd) return [];
    const { cwd, args } = effect;
    return args.filter(({ text }) => text.length < 500).map(({ text }) => resolve(cwd, text.replace(/^[^=]*=/, '')));
  });
  const files = [...filesOf(call), ...inArguments.filter((path) => statOf(path)?.isFile())];
  return files.filter((path) => isSecretFile(path, context));
}

function addFiles(found: string[], context: Context): string[] {
  const before = recalled(context, 'files');
  const files = unique([...(before ?? []), ...found]);
  if (files.length !== before?.length) keep(context, { files });
  return files;
}

/** Goes through the project and the folders added to it, and returns all the secret files that the session has come across. */
export function findSecretFiles(context: Context): string[] {
  const folders = [...foldersAround(context.place), ...addedRoots(context.place)];
  const limits = { most: MOST_FOLDERS, closed: privateFolders(context.place.home) };
  return addFiles(secretFilesUnder(folders, context, limits), context);
}

export function knownSecretFiles(context: Context): string[] {
  return recalled(context, 'files') ?? findSecretFiles(context);
}

/** A failing command's output comes without its call, so the files that it may show are noted beforehand. */
export function noteSecretFiles(call: ToolCall, context: Context): void {
  const searched = effectsOf(call).flatMap((effect) =>
    effect.kind === 'search' && effect.to === 'shown' && isFolder(effect.path)
      ? secretFilesUnder([effect.path], context)
      : [],
  );
  const found = [...secretFilesOf(call, context), ...searched];
  if (found.length > 0) addFiles([...knownSecretFiles(context), ...found], context);
}
