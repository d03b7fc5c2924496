import { checkoutOf } from '../../lib/git/checkout.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import type { Secrets } from '../../lib/secrets/secrets.ts';
import { digest, oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { Effect, Script } from '../effect.ts';
import type { Match, ScopeOf } from '../rule.ts';
import { fileKey, inputsOf, runOf, wordsOf } from '../scope-parts.ts';
import type { Setup } from './setup.ts';

/** A match and where it comes from. One of a whole call has no effect. */
export type Matched = Match & { effect?: Effect; script?: Script };

/** What an approval of one match covers. */
export interface Coverage {
  /** All must be approved. An approval that holds any of a part's digests covers that part. */
  parts: { text: string; keys: string[] }[];
  /** The digest of this very call with this very finding. */
  repeat: string;
  /** The digest that 0.2.0 stored for this command line. */
  command: string;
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

/** Works out what an approval of each of a call's matches covers: the scope that its rule declares, or the default. */
export function coverageIn(
  call: ToolCall,
  { place, secrets }: Setup,
): (match: Matched, declared: ReturnType<ScopeOf>) => Coverage {
  const keyOf = digester(place);
  const effects = call.effectsWithRemoteFiles();
  const versions = new Map(scriptsIn(effects).map((each) => [each, keyOf([each.file, each.part, each.sources])]));
  const line = keyOf([place.cwd, call.command ?? [call.tool, JSON.stringify(call.input)], [...versions.values()]]);
  const shown = call.command === undefined ? `this ${call.tool} call` : shownCommand(call.command, secrets());

  const factsOf = (effect: Effect): unknown[] => {
    const [path, run] = [pathOf(effect), runOf(effect, call)];
    const subject = path
      ? [path, realPath(path, place)].map((each) => fileKey(each, place))
      : [run?.cwd, run?.program, ...(run ? wordsOf(run) : [])];
    const inputs = effect.kind === 'hazard' ? inputsOf(effect, call) : [];
    return [...subject, ...inputs, ...TELLING.map((name) => Reflect.get(effect, name))];
  };
  const changesBy = (script: Script): unknown[] =>
    effects.flatMap((effect) => (effect.script === script && effect.kind !== 'read' && pathOf(effect)) || []);

  function defaultPart(
    { effect, script, what }: Matched,
    facts: unknown[] | undefined,
  ): Coverage['parts'][number] | undefined {
    const path = pathOf(effect);
    if (!script) return path ? { text: `this use of ${shownPath(path, place)}`, keys: [keyOf([facts])] } : undefined;
    // Other arguments may leave a script doing the same thing, and the same ones may find other files.
    const sameDeed = keyOf([versions.get(script), facts ?? [what, ...changesBy(script)]]);
    const sameLine = path || !effect ? [keyOf([versions.get(script), line])] : [];
    return { text: shownScript(script, place), keys: [sameDeed, ...sameLine] };
  }

  return (match, declared) => {
    const facts = match.effect && factsOf(match.effect);
    const command = keyOf([line, facts]);
    const fallback = (!declared && defaultPart(match, facts)) || { text: shown, keys: [command] };
    const scopes = Array.isArray(declared) ? declared : [];
    const parts = scopes.map(({ text, key }) => ({ text, keys: [digest(JSON.stringify(key))] }));
    if (parts.length === 0) parts.push(fallback);
    return { parts, command, repeat: keyOf([line, match.what, digest(JSON.stringify(parts))]) };
  };
}
