import type { Arg, Destination, Hazard, Read } from '../core/effect.ts';
import { type Carrier, carriedBy, markPosted, routeTo, routeToFile } from './content.ts';
import type { Invocation, Output } from './program.ts';
import { removalsOf } from './removal.ts';
import { amended, joinedOutputs, textsOf } from './values.ts';

export const names = (list: string): string[] => list.trim().split(/\s+/);

/** Where an argument points, going by its last part alone if the folder is unknown: `$dir/.env` is still an env file. */
export function likelyPath(call: Invocation, arg: Arg): string | undefined {
  const name = /(?:^|\/)([^/$`(){}]+)$/.exec(arg.text.slice(-256))?.[1];
  return call.pathOf(arg) ?? (name && call.pathOf({ text: `/…/${name}`, known: true }));
}

/** Whether `likelyPath` had only a name to go by. */
export const isUnknownPlace = (path: string): boolean => /[\\/]…[\\/]/.test(path);

/** Reads a file, or standard input for `-`. The content goes nowhere until it is returned or delivered. */
export function readFile(call: Invocation, file: Arg): Output {
  if (file.text === '-' || file.text === '/dev/stdin') return call.stdin;
  const path = likelyPath(call, file);
  if (!path) return {};
  const read: Read = { kind: 'read', path, to: 'used' };
  call.emit(read);
  const content = call.contentOf(path);
  return amended(content, { carries: carriedBy([{ carries: [read] }, content]) });
}

/** What a filter takes in: its files, or standard input where it has none. */
export function inputOf(call: Invocation, files: readonly Arg[]): Output {
  return files.length > 0 ? joinedOutputs(files.map((file) => readFile(call, file))) : call.stdin;
}

export function takeFiles(call: Invocation, files: readonly Arg[], destination: Destination): void {
  for (const file of files) routeTo(readFile(call, file), destination);
}

export function writeFile(call: Invocation, file: Arg, content: Output, append = false): void {
  if (/^\/dev\/(?:stdout|stderr|tty|fd\/\d+)$/.test(file.text)) routeTo(content, 'shown');
  else if (file.text !== '/dev/null') {
    const path = likelyPath(call, file);
    routeToFile(content, path);
    if (path) call.write(path, content, { append });
  }
}

export function removeFiles(call: Invocation, targets: readonly Arg[], recursive: boolean): undefined {
  for (const effect of targets.flatMap((target) => removalsOf(target, recursive, call))) call.emit(effect);
}

/** What is carried, less the env files that were loaded: to pass on one of their variables is what they are for. */
export function withoutLoaded(call: Invocation, { carries }: Carrier): Carrier {
  const loaded = carries?.length ? call.secretsIn() : [];
  return { carries: carries?.filter((content) => !loaded.includes(content)) };
}

/** Sends away whatever went into an argument or an output. */
export function sendContent(call: Invocation, carrier: Carrier, publishes = false): void {
  routeTo(carrier, 'sent');
  if (publishes) markPosted(carrier);
  for (const content of carrier.carries ?? []) {
    if (content.kind === 'read') call.emit({ kind: 'send', path: content.path, publishes, where: content.where });
  }
}

/** Marks the call as a hazard, named by the program and the given words of it. */
export function flag(call: Invocation, hazard: Hazard['hazard'], words: readonly Arg[] = [], path?: string): undefined {
  call.emit({ kind: 'hazard', hazard, detail: [call.program, ...textsOf(words)].join(' '), ...(path && { path }) });
}
