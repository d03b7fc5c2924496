import { isUnknownPlace } from '../../analysis/operands.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Write } from '../../core/effect.ts';
import { statOf, textIfReadable } from '../../lib/files.ts';
import { isSamePath, realPath } from '../../lib/paths/paths.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { linesOfEnvFile, parseEnvFile, parseEnvLine } from '../../lib/secrets/env-file.ts';
import { isPlainSetting, plainView } from '../../lib/secrets/plain-settings.ts';

/** The names that a write adds to an env file, and those whose values it changes or removes. */
export interface EnvChange {
  added: string[];
  changed: string[];
}

const isSettingOrComment = (line: string): boolean => /^\s*(?:#|$)/.test(line) || !!parseEnvLine(line);

/** The parts of a line that may be secret, in a form that is the same after a harmless change. Empty if it has none. */
function secretPartsOf(line: string): string {
  const { name, value, comment, isActive } = parseEnvLine(line) ?? {};
  if (name === undefined || value === undefined) return line.trim();
  // A remark on a plain setting goes with it, unless it is a value that was set aside there.
  if (isPlainSetting(name, value)) return /^[#\p{L}\s,.|()'-]*$/u.test(comment ?? '') ? '' : (comment ?? '');
  return JSON.stringify([name, isActive, plainView(name, value)?.hidden ?? value, comment]);
}

/** Whether all that may be secret is still there, and still in force. */
function keepsSecrets(before: string, after: string, changed: string[]): boolean {
  const kept = new Set(linesOfEnvFile(after).map(secretPartsOf)).add('');
  const [old, now] = [parseEnvFile(before), parseEnvFile(after)];
  const isHarmless = (name: string): boolean => {
    const [from = '', to = ''] = [old.get(name), now.get(name)];
    const hidden = plainView(name, from)?.hidden;
    return isPlainSetting(name, from) || (hidden !== undefined && hidden === plainView(name, to)?.hidden);
  };
  return linesOfEnvFile(before).every((line) => kept.has(secretPartsOf(line))) && changed.every(isHarmless);
}

/** The analyser keeps an env file's text out of its values, so each write is applied here. */
function applied(text: string | undefined, { appends, added, after, edit }: Write): string | undefined {
  if (text === undefined) return undefined;
  if (edit) return edit(text);
  if (!appends) return after?.();
  // Without a line break between them, appended text would become part of the last value.
  return added === undefined || (/[^\n]$/.test(text) && /^[^\r\n]/.test(added)) ? undefined : text + added;
}

/** A file's text after a write and those before it in the call, if that is known and gains only settings and comments. */
function textAfter(write: Write, before: string, call: ToolCall): string | undefined {
  const effects = call.effects();
  const earlier = effects
    .slice(0, Math.max(0, effects.indexOf(write)))
    .filter((each): each is Write => each.kind === 'write' && isSamePath(realPath(each.path), realPath(write.path)));
  const text = [...earlier, write].reduce(applied, before);
  const old = new Set(linesOfEnvFile(before));
  return linesOfEnvFile(text ?? '').every((line) => old.has(line) || isSettingOrComment(line)) ? text : undefined;
}

/**
 * What a write does to an env file, if it only creates it, adds names or changes plain settings. Undefined if it
 * overwrites the file, touches what may be a secret, or cannot be worked out.
 */
export function harmlessChangeBy(write: Write, call: ToolCall, isProtected = false): EnvChange | undefined {
  if (write.where || isUnknownPlace(write.path) || isPlaceholder(write.path)) return undefined;
  if (!statOf(write.path)) return { added: [...parseEnvFile(write.added ?? '').keys()], changed: [] };
  const before = textIfReadable(write.path);
  const after = before === undefined ? undefined : textAfter(write, before, call);
  if (before === undefined || after === undefined) return undefined;
  // An edit that matches nothing is not worth a question, and the denial tells the agent which names there are.
  if (write.edit && after.trimEnd() === before.trimEnd()) return undefined;

  const [old, now] = [parseEnvFile(before), parseEnvFile(after)];
  const changed = [...old.keys()].filter((name) => old.get(name) !== now.get(name));
  const isOverwritten = old.size > 0 && ![...old.keys()].some((name) => now.has(name));
  const isHarmless = isProtected
    ? changed.length === 0 && after.startsWith(before)
    : !isOverwritten && keepsSecrets(before, after, changed);
  return isHarmless ? { added: [...now.keys()].filter((name) => !old.has(name)), changed } : undefined;
}

/** The names whose values a write sets. Undefined where that is not known, or where it takes a name away. */
export function namesSetBy(write: Write, call: ToolCall): string[] | undefined {
  const before = textIfReadable(write.path) ?? '';
  const after = write.from ? undefined : textAfter(write, before, call);
  if (after === undefined) return undefined;
  const [old, now] = [parseEnvFile(before), parseEnvFile(after)];
  if ([...old.keys()].some((name) => !now.has(name))) return undefined;
  return [...now.keys()].filter((name) => old.get(name) !== now.get(name));
}
