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

function ruleSection(hook: Hook, { id, action, reason, instead, examples }: Rule): string[] {
  const rows = [
    ...examples.stops.map((example) => ['stops', exampleText(example)]),
    ...examples.passes.map((example) => ['passes', exampleText(example)]),
  ];
  const lead = `**${action === 'deny' ? 'Denies' : 'Asks'}.** ${reason}`;
  return [`### ${hook.name}/${id}`, lead, `The agent is told: ${instead}`, table(['Verdict', 'Example'], rows)];
}

export function rulesPage(hooks: readonly Hook[]): string {
  return page([
    '# Rules',
    [
      'A guard **denies** what is certainly dangerous, **asks** where work could be lost or a target cannot be worked out,',
      'and otherwise stays silent. To change an action, set `"<hook>": { "rules": { "<rule>": "warn" } }` in the',
      '[settings](settings.md); the actions are `deny`, `ask`, `warn` and `off`. Every example is a test. Unless it says',
      'otherwise, it is judged on the branch `feature`, with changes in `src/app.ts` and an untracked `src/draft.ts`.',
    ].join('\n'),
    ...hooks.flatMap((hook) =>
      hook.rules ? [`## ${hook.name}`, hook.summary, ...hook.rules.flatMap((rule) => ruleSection(hook, rule))] : [],
    ),
  ]);
}

function typeOf(schema: Fields): string {
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => code(JSON.stringify(value))).join(', ');
  const choices = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(choices)) return choices.map(typeOf).join(' or ');
  if (schema.type === 'array') return `list of ${typeOf(schema.items as Fields)}`;
  return [schema.type].flat().join(' or ');
}

const SOURCES = { user: 'Read from your home folder only.', trusted: 'In a project, needs `belay trust`.' };

function settingRows(key: string, setting: Setting): string[][] {
  const notes = [
    setting.description,
    setting.from && SOURCES[setting.from],
    setting.joins && 'The lists of all files are joined.',
  ];
  const initial = setting.default === undefined ? '' : code(JSON.stringify(setting.default));
  const items = setting.items as { properties?: Record<string, Setting> } | undefined;
  const inner = Object.entries(items?.properties ?? {}).flatMap(([name, field]) =>
    settingRows(`${key}[].${name}`, field),
  );
  return [[code(key), typeOf({ ...setting }), initial, notes.filter(Boolean).join(' ')], ...inner];
}

function settingsTable(prefix: string, settings: object): string {
  const rows = Object.entries(settings).flatMap(([key, setting]) => settingRows(prefix + key, setting));
  return table(['Key', 'Type', 'Default', 'Meaning'], rows);
}

export function settingsPage(hooks: readonly Hook[]): string {
  return page([
    '# Settings',
    '[Hooks](hooks.md#settings) says where the files are and how they combine. `belay config` prints what is in force.',
    '## For all hooks',
    settingsTable('', {
      asks: ASKS,
      '<hook>.enabled': COMMON_SETTINGS.enabled,
      '<hook>.debounceSeconds': COMMON_SETTINGS.debounceSeconds,
    }),
    '`"<hook>": false` is short for `{ "enabled": false }`. A guard also takes `rules`, an action for each of its [rules](rules.md).',
    ...hooks.flatMap(({ name, summary, settings }) => [
      `## ${name}`,
      summary,
      ...(settings ? [settingsTable(`${name}.`, settings)] : []),
    ]),
  ]);
}
