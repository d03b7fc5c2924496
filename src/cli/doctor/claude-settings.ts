import { join } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import type { Place } from '../../effects/place.ts';
import { namesIn, readText, statOf } from '../../support/files.ts';
import { type Fields, isFields, messageOf, unique } from '../../support/values.ts';

/** One of Claude Code's own settings files. */
export interface ClaudeSettings {
  file: string;
  /** As far as they can be made out, even where Claude Code would not read them. */
  values: Fields;
  /** Why Claude Code ignores the file. */
  fault?: string;
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** Claude Code takes strict JSON: a comment or a trailing comma costs the whole file. */
export function readClaudeSettings(file: string): ClaudeSettings {
  try {
    const text = readText(file, 8)?.trimEnd() || '{}';
    const errors: ParseError[] = [];
    const values: unknown = parse(text, errors, { disallowComments: true });
    if (!isFields(values)) return { file, values: {}, fault: 'it must hold one object, in braces' };
    const line = errors[0] && text.slice(0, errors[0].offset).split('\n').length;
    return { file, values, fault: line ? `line ${line} is not strict JSON` : undefined };
  } catch (error) {
    return { file, values: {}, fault: messageOf(error) };
  }
}

/** The files that apply here, the weakest first. */
export function claudeSettingsOf({ configDir, project }: Place): ClaudeSettings[] {
  const managed = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const dropIns = join(managed, 'managed-settings.d');
  const files = [
    join(configDir, 'settings.json'),
    ...['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name)),
    join(managed, 'managed-settings.json'),
    ...namesIn(dropIns).flatMap((name) => (name.endsWith('.json') ? join(dropIns, name) : [])),
  ];
  return unique(files.filter((file) => statOf(file))).map(readClaudeSettings);
}

/** The value that counts, and the file that gives it. */
export function inForce(
  all: ClaudeSettings[],
  read: (values: Fields) => unknown,
): { file: string; value: unknown } | undefined {
  const last = all.findLast(({ values, fault }) => !fault && read(values) !== undefined);
  return last && { file: last.file, value: read(last.values) };
}
