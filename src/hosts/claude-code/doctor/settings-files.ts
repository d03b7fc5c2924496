import { join } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import { namesIn, readText, statOf } from '../../../lib/files.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { type Fields, isFields, messageOf } from '../../../lib/values.ts';

/** One of Claude Code's own settings files. */
export interface ClaudeSettings {
  file: string;
  scope?: 'user' | 'project' | 'managed';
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
    if (!isFields(values)) return { file, values: {}, fault: 'it must contain one JSON object' };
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
  const read = (scope: ClaudeSettings['scope'], files: string[]): ClaudeSettings[] =>
    files.filter((file) => statOf(file)).map((file) => ({ ...readClaudeSettings(file), scope }));
  const user = join(configDir, 'settings.json');
  const inProject = ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name));
  const projectOnly = inProject.filter((file) => file !== user);
  const dropped = namesIn(dropIns).flatMap((name) => (name.endsWith('.json') ? join(dropIns, name) : []));
  return [
    ...read('user', [user]),
    ...read('project', projectOnly),
    ...read('managed', [join(managed, 'managed-settings.json'), ...dropped]),
  ];
}

/** The value that counts, and the file that gives it. */
export function inForce(
  all: ClaudeSettings[],
  read: (values: Fields) => unknown,
): (ClaudeSettings & { value: unknown }) | undefined {
  const last = all.findLast(({ values, fault }) => !fault && read(values) !== undefined);
  return last && { ...last, value: read(last.values) };
}

/** The variables that a hook gets. A project's are left out: they could run code, or send an alert elsewhere. */
export function hookEnv(all: ClaudeSettings[], { env }: Place): NodeJS.ProcessEnv {
  // Inside Claude Code, the settings have been applied already.
  if (env.CLAUDECODE) return env;
  const trusted = all.filter(({ scope, fault, values }) => scope !== 'project' && !fault && isFields(values.env));
  return Object.assign({}, env, ...trusted.map(({ values }) => values.env));
}
