import type { ToolCall } from '../../core/call.ts';
import type { Run } from '../../core/effect.ts';
import type { Scope, ScopeOf } from '../../core/rule.ts';
import { fileKey, runOf, signatureOf, surroundingsOf, wordsOf } from '../../core/scope-parts.ts';
import { statOf } from '../../lib/files.ts';
import { absolutePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { unique } from '../../lib/values.ts';
import { namesSetBy } from './env-changes.ts';

const realKey = (path: string, place: Place): string => fileKey(realPath(path, place), place);

/** The host in a URL, or in `user@host:path`. */
const hostIn = (word: string): string | undefined =>
  (/^[a-z\d+]+:\/\/(?:[^@/?#]*@)?([^/?#]+)/i.exec(word) ??
    /^(?:[\w.-]+@)?([\w.-]{2,}):(?!\s)/.exec(word))?.[1]?.toLowerCase();

/** Where a program sends what it is given. Any word that Belay cannot place might change that, so it is in the key. */
function destinationOf(run: Run | undefined): Scope | undefined {
  if (!run) return undefined;
  const hosts = unique(wordsOf(run).flatMap((word) => hostIn(word) ?? []));
  const surroundings = surroundingsOf(run);
  if (hosts.length === 0 || !surroundings || !run.args.every(({ known }) => known)) {
    const signature = signatureOf({ ...run, surroundings: withoutInput(run) });
    return signature && { text: `with ${signature.shown}`, key: signature.key };
  }
  const isLocal = (word: string): boolean =>
    !!run.cwd && !!statOf(absolutePath(word.replace(/^(?:\w+=)?@/, ''), run.cwd));
  const others = wordsOf(run).filter((word) => !hostIn(word) && !/^-[a-zA-Z]{1,5}$/.test(word) && !isLocal(word));
  return { text: `to ${hosts.join(' and ')}`, key: [hosts.sort(), others, surroundings] };
}

/** The input is the secret file itself, which may change. */
const withoutInput = ({ surroundings }: Run): Run['surroundings'] =>
  surroundings && (() => ({ ...surroundings(), input: '' }));

function sendingScopes(path: string, call: ToolCall, place: Place): Scope[] | 'command' {
  const sends = call.effects().filter((effect) => effect.kind === 'send' && effect.path === path);
  const destinations = sends.flatMap((send) => destinationOf(runOf(send, call)) ?? []);
  if (sends.length === 0 || destinations.length < sends.length) return 'command';
  return destinations.map(({ text, key }) => ({
    text: `sending ${shownPath(path, place)} ${text}`,
    key: [realKey(path, place), key],
  }));
}

/** That file, to that host or path. */
export const copyScope: ScopeOf = ({ effect }, { place }, call) => {
  if ((effect?.kind !== 'read' && effect?.kind !== 'send') || effect.where) return 'command';
  const { path } = effect;
  if (effect.kind === 'send' || effect.to === 'sent') return sendingScopes(path, call, place);
  if (!effect.copy) return 'command';
  const text = `copying ${shownPath(path, place)} to ${shownPath(effect.copy, place)}`;
  return [{ text, key: [realKey(path, place), realKey(effect.copy, place)] }];
};

/** Changing those names in that env file. */
export const envChangeScope: ScopeOf = ({ effect }, { place }, call) => {
  if (effect?.kind === 'remove' && !effect.where) return undefined;
  if (effect?.kind !== 'write' || effect.where) return 'command';
  const names = namesSetBy(effect, call) ?? [];
  // A line of a key or of a badly quoted value can pass for a name, and must not be shown.
  if (names.length === 0 || !names.every((name) => /^(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_.]*)$/.test(name)))
    return 'command';
  const file = shownPath(effect.path, place);
  return names.map((name) => ({ text: `changing ${name} in ${file}`, key: [realKey(effect.path, place), name] }));
};

/** Printing that variable, or the item that a tool is asked for. */
export const credentialScope: ScopeOf = ({ effect }, _context, call) => {
  if (effect?.kind !== 'credential') return undefined;
  const { command } = effect;
  if (command.startsWith('$')) return [{ text: `printing ${command}`, key: [command, effect.where] }];
  const signature = signatureOf(runOf(effect, call));
  return signature ? [{ text: `printing what ${signature.shown} gives`, key: signature.key }] : 'command';
};
