import type { Hook } from '../src/core/hook.ts';
import type { Example, Rule } from '../src/core/rule.ts';
import type { Setting } from '../src/core/setting.ts';
import type { Fields } from '../src/lib/values.ts';
import { ASKS, COMMON_SETTINGS } from './schema.ts';

const GENERATED = '<!-- The build writes this page from what the hooks declare. -->';

const cell = (text: string): string => text.replaceAll('|', '\\|').replaceAll('\n', '↵');
const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const page = (blocks: string[]): string => `${[GENERATED, ...blocks].join('\n\n')}\n`;

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const PLACEHOLDERS: Record<string, string> = { '': '', home: '~', project: '.', plugin: '<plugin>' };

function exampleText(example: Example): string {
  const full = typeof example === 'string' ? { command: example } : example;
  const typed = 'command' in full ? full.command : `${full.tool} ${JSON.stringify(full.input)}`;
  const shown = typed.replace(/\{\{([\w:]*)\}\}/g, (_, name: string) => PLACEHOLDERS[name] ?? '…');
  return code(shown) + ('when' in full && full.when ? ` (${full.when})` : '');
}

/** The first example that fits in a table cell, or else the shortest. */
function briefExample(examples: Example[]): string {
  const texts = examples.map(exampleText);
  return texts.find((text) => text.length <= 40) ?? texts.sort((a, b) => a.length - b.length)[0] ?? '';
}

function rulesTable(rules: readonly Rule[]): string {
  const rows = rules.map(({ id, action, reason, examples }) => [
    code(id),
    action,
    reason,
    briefExample(examples.stops),
    briefExample(examples.passes),
  ]);
  return table(['Rule', 'Action', 'Why', 'Stops', 'Passes'], rows);
}

export function rulesPage(hooks: readonly Hook[]): string {
  return page([
    '# Rules',
    [
      'A guard **denies** a call that is certainly dangerous, and **asks** when work could be lost or it cannot tell what',
      'the call would affect. To change an action, set `"<hook>": { "rules": { "<rule>": "warn" } }` in the',
      '[settings](settings.md). The actions are `deny`, `ask`, `warn` and `off`.',
    ].join('\n'),
    [
      '`belay explain <hook>/<rule>` shows more examples and the advice that the agent gets. Every example is tested, in a',
      'project on the branch `feature` with changes in `src/app.ts` and an untracked `src/draft.ts`, unless it says otherwise.',
    ].join('\n'),
    ...hooks.flatMap(({ name, summary, rules }) => (rules?.length ? [`## ${name}`, summary, rulesTable(rules)] : [])),
  ]);
}

function typeOf(schema: Fields): string {
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => code(JSON.stringify(value))).join(', ');
  const choices = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(choices)) return choices.map(typeOf).join(' or ');
  if (schema.type === 'array') return `list of ${typeOf(schema.items as Fields)}`;
  return [schema.type].flat().join(' or ');
}

const SOURCES = { user: '**Personal.**', trusted: '**Needs trust.**' };

function settingRows(key: string, setting: Setting): string[][] {
  const notes = [setting.description, setting.from && SOURCES[setting.from], setting.joins && '**Merged.**'];
  const initial = setting.default === undefined ? '' : ` = ${code(JSON.stringify(setting.default))}`;
  const items = setting.items as { properties?: Record<string, Setting> } | undefined;
  // A field without a description is explained in its parent's.
  const inner = Object.entries(items?.properties ?? {}).flatMap(([name, field]) =>
    field.description ? settingRows(`${key}[].${name}`, field) : [],
  );
  return [[code(key) + initial, typeOf({ ...setting }), notes.filter(Boolean).join(' ')], ...inner];
}

function settingsTable(prefix: string, settings: object): string {
  const rows = Object.entries(settings).flatMap(([key, setting]) => settingRows(prefix + key, setting));
  return table(['Key and default', 'Type', 'Meaning'], rows);
}

export function settingsPage(hooks: readonly Hook[]): string {
  return page([
    '# Settings',
    '[Hooks](hooks.md#settings) says where the files are and how they combine. `belay config` prints the effective settings.',
    [
      '- **Personal** keys are read only from your home folder.',
      '- A key that **needs trust** takes effect in a project after `belay trust`.',
      '- A **merged** list combines the entries from all settings files.',
    ].join('\n'),
    '## For all hooks',
    settingsTable('', {
      asks: ASKS,
      '<hook>.enabled': COMMON_SETTINGS.enabled,
      '<hook>.debounceSeconds': COMMON_SETTINGS.debounceSeconds,
    }),
    '`"<hook>": false` is short for `{ "enabled": false }`. A guard also takes `rules`, an action for each of its [rules](rules.md).',
    ...hooks.flatMap(({ name, settings }) => (settings ? [`## ${name}`, settingsTable(`${name}.`, settings)] : [])),
  ]);
}
