import { textIfReadable } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { memoize } from '../../lib/memoize.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import type { Secrets } from '../../lib/secrets/secrets.ts';
import { digest, oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { Effect, Run, Script } from '../effect.ts';
import type { Match } from '../rule.ts';
import type { Setup } from './setup.ts';

/** A match and where it comes from. One of a whole call has no effect. */
export type Matched = Match & { effect?: Effect; script?: Script };

/** What an approval of one match covers. */
export interface Scope {
  /** For the user. */
  text: string;
  /** An approval that holds any of these digests covers the match. */
  keys: string[];
  /** The digest of this very call with this very finding. */
  repeat: string;
}

const ON_FILES: readonly Effect['kind'][] = ['read', 'write', 'checkout', 'remove', 'send'];
/** The fields that say what is done with a file, or what a command is aimed at. */
const TELLING = ['kind', 'to', 'copy', 'movedTo', 'detail', 'target', 'endpoint', 'where'];

export const scriptsIn = (effects: readonly Effect[]): Script[] =>
  unique(effects.flatMap(({ script }) => script ?? []));

export function shownScript({ file, part }: Script, place: Place): string {
  return part ? `the ${part} in ${shownPath(file, place)}` : `the script ${shownPath(file, place)}`;
}

/** Later lines are left out: a here-document holds a file's content. */
export function shownCommand(command: string, secrets: Secrets): string {
  const [first, ...rest] = secrets.mask(command).trim().split('\n');
  return `\`${oneLine(`${first}${rest.length > 0 ? ' …' : ''}`, 120)}\``;
}

function pathOf(effect: Effect | undefined): string | undefined {
  return effect && ON_FILES.includes(effect.kind) && !effect.where && 'path' in effect ? effect.path : undefined;
}

/** A digest that is the same in each of a project's worktrees. */
function digester({ cwd }: Place): (parts: unknown[]) => string {
  const { root, mainRoot } = checkoutOf(cwd) ?? {};
  return (parts) => {
    const text = parts.flat(2).join('\0');
    if (!root || !mainRoot || root === mainRoot) return digest(text);
    const [start, ...rest] = text.split(root);
    return digest(start + rest.map((after) => (/^[\w.-]/.test(after) ? root : mainRoot) + after).join(''));
  };
}

/** The command that each effect stands in or follows. */
function runsOf(effects: readonly Effect[]): Map<Effect, Run | undefined> {
  let run: Run | undefined;
  return new Map(
    effects.map((effect) => {
      if (effect.kind === 'run') run = effect;
      return [effect, run];
    }),
  );
}

/** Works out the scope of a call's matches: the script that one stands in, else its path, else the whole command. */
export function scopesIn(call: ToolCall, { place, secrets }: Setup): (match: Matched) => Scope {
  const keyOf = digester(place);
  const effects = call.effectsWithRemoteFiles();
  const runs = runsOf(effects);
  const versions = new Map(scriptsIn(effects).map((each) => [each, keyOf([each.file, each.part, each.sources])]));
  const line = keyOf([place.cwd, call.command ?? [call.tool, JSON.stringify(call.input)], [...versions.values()]]);
  const contentDigest = memoize((path: string) => digest(textIfReadable(path) ?? ''));
  const command = call.command === undefined ? `this ${call.tool} call` : shownCommand(call.command, secrets());

  /** The files that tell a tool what to destroy, such as SQL or a manifest. Its own arguments, and what the script takes in. */
  const inputsOf = (hazard: Effect): unknown[] =>
    effects.flatMap((read) => {
      if (read.kind !== 'read' || read.where || read.script !== hazard.script) return [];
      const isInput = runs.get(read) === runs.get(hazard) || read.to === 'used' || read.to === 'sent';
      return isInput ? contentDigest(read.path) : [];
    });
  const factsOf = (effect: Effect): unknown[] => {
    const [path, run] = [pathOf(effect), runs.get(effect)];
    const subject = path
      ? [path, realPath(path, place)]
      : [run?.cwd, run?.program, ...(run?.args ?? []).map(({ text }) => text)];
    return [
      ...subject,
      ...(effect.kind === 'hazard' ? inputsOf(effect) : []),
      ...TELLING.map((name) => Reflect.get(effect, name)),
    ];
  };
  const changesBy = (script: Script): unknown[] =>
    effects.flatMap((effect) => (effect.script === script && effect.kind !== 'read' && pathOf(effect)) || []);

  const scopeOf = ({ effect, script, what }: Matched): Omit<Scope, 'repeat'> => {
    const path = pathOf(effect);
    const facts = effect && factsOf(effect);
    if (script) {
      // Other arguments may leave a script doing the same thing, and the same ones may find other files.
      const sameDeed = keyOf([versions.get(script), facts ?? [what, ...changesBy(script)]]);
      const sameLine = path || !effect ? [keyOf([versions.get(script), line])] : [];
      return { text: shownScript(script, place), keys: [sameDeed, ...sameLine] };
    }
    return path
      ? { text: `this use of ${shownPath(path, place)}`, keys: [keyOf([facts])] }
      : { text: command, keys: [keyOf([line, facts])] };
  };
  return (match) => {
    const scope = scopeOf(match);
    return { ...scope, repeat: keyOf([line, match.what, scope.keys]) };
  };
}
