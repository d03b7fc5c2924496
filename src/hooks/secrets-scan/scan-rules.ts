import { resolve } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import type { Example, Match, Rule } from '../../core/rule.ts';
import { saveFinding } from '../../core/state/findings.ts';
import { allowFolderCommand } from '../../core/test-keys.ts';
import { allowCommands, distinctValues, SHOWN } from '../../lib/secrets/wording.ts';
import { firstFew, plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { type Leak, leaksOf } from './leaks.ts';

const VERBS: Partial<Record<Effect['kind'], string>> = {
  write: 'write',
  typed: 'spell out',
  commit: 'commit',
  push: 'push',
  send: 'publish',
};

const shownByCall = new WeakMap<ToolCall, Leak[]>();

function matchOf(effect: Effect, context: Context, call: ToolCall, certain: boolean): Match | undefined {
  const leaks = leaksOf(effect, context, call).filter((leak) => leak.certain === certain);
  if (leaks.length === 0) return undefined;
  const values = distinctValues(leaks);
  shownByCall.set(call, [...(shownByCall.get(call) ?? []), ...values.slice(0, SHOWN)]);
  const describe = ({ kind, where, fingerprint }: Leak): string => {
    const places = unique(leaks.filter((leak) => leak.fingerprint === fingerprint).map((leak) => leak.where));
    return `${kind} in ${where}${places.length > 1 ? ` (and ${plural(places.length - 1, 'other place')})` : ''}`;
  };
  const described = values.map((value, index) => (index < SHOWN ? describe(value) : ''));
  const listed = firstFew(described, SHOWN);
  const file = values[0]?.file;
  const folder = file && allowFolderCommand(resolve(context.place.project, file), context);
  return {
    what: `This would ${VERBS[effect.kind]} ${certain ? 'a credential' : 'what looks like a secret'}: ${listed}`,
    howToAllow:
      allowCommands(values, describe, context.host) +
      (folder ? `, or if the folder contains only test keys: ${folder}` : ''),
  };
}

/** Rules write nothing, so what they showed is saved by a handler. */
export function saveShownLeaks(call: ToolCall, { place, session, secrets }: Context): void {
  for (const leak of shownByCall.get(call) ?? [])
    saveFinding(place, session, { ...leak, file: leak.file && secrets().mask(leak.file) });
}

/** Matches credentials of known kinds in one kind of effect. */
const matchIn =
  (kind: Effect['kind']): Rule['match'] =>
  (effect, context, call) =>
    effect.kind === kind ? matchOf(effect, context, call, true) : undefined;

const TOKEN = 'ghp_{{alnum:36}}';
const write = (file: string, content: string): Example => ({ tool: 'Write', input: { file_path: file, content } });
const untracked = { setup: `echo ${TOKEN} > notes.txt`, when: 'notes.txt contains a token' };
const committed = {
  setup: `echo ${TOKEN} > notes.txt && git add notes.txt && git commit -qm Notes`,
  when: 'an unpushed commit contains a token',
};

const USE_A_VARIABLE = 'Read it from an environment variable, and ask the user to set that.';

export const scanRules: Rule[] = [
  {
    id: 'file',
    action: 'deny',
    reason:
      'A credential that is written to a file can be committed, and then read by anyone with access to the repository.',
    instead: `${USE_A_VARIABLE} In tests and documentation, use an obvious placeholder.`,
    examples: {
      stops: [write('src/github.ts', `const token = '${TOKEN}';`), `echo ${TOKEN} >> notes.txt`],
      passes: [write('src/github.ts', 'const token = process.env.GH_TOKEN;'), 'echo ghp_YOUR_TOKEN >> notes.txt'],
    },
    match: matchIn('write'),
  },
  {
    id: 'command',
    action: 'deny',
    reason: 'A credential in a command, a URL or the arguments of an MCP tool ends up in transcripts and logs.',
    instead: USE_A_VARIABLE,
    examples: {
      stops: [`GH_TOKEN=${TOKEN} gh pr list`, 'psql postgres://shop:{{alnum:20}}@db.corp.internal/shop'],
      passes: ['psql "$DATABASE_URL"', 'psql postgres://shop:shop@localhost/shop'],
    },
    match: matchIn('typed'),
  },
  {
    id: 'commit',
    action: 'deny',
    reason: 'A credential that is committed stays in the history.',
    instead: `Leave that file out of the commit, or take the value out of it. ${USE_A_VARIABLE}`,
    examples: {
      stops: [{ ...untracked, command: 'git add -A && git commit -m Notes' }],
      passes: [{ ...untracked, command: 'git commit -am Progress' }],
    },
    match: matchIn('commit'),
  },
  {
    id: 'push',
    action: 'deny',
    reason: 'A push sends a credential in any unpushed commit, even if a later commit removes it.',
    instead:
      'A later commit cannot remove it from the history. Tell the user, and offer to rewrite the unpushed commits without it.',
    examples: {
      stops: [{ ...committed, command: 'git push' }],
      passes: [{ ...committed, command: 'git push --dry-run' }],
    },
    match: matchIn('push'),
  },
  {
    id: 'publish',
    action: 'deny',
    reason: 'Other people can read a credential in a gist, an issue or a pull request.',
    instead: 'Remove the credential from the text before you publish it.',
    examples: {
      stops: [{ ...untracked, command: 'gh gist create notes.txt' }],
      passes: ['gh pr create --title Notes --body-file README.md'],
    },
    match: matchIn('send'),
  },
  {
    id: 'likely-secret',
    action: 'ask',
    reason: 'A random literal under a name such as `password` or `api_key` is probably a credential.',
    instead: `If it is a secret, ${USE_A_VARIABLE.toLowerCase()}`,
    examples: {
      stops: [write('config/database.yml', 'password: {{alnum:24}}'), "curl -H 'X-API-Key: {{hex:32}}' example.com"],
      passes: [
        write('config/database.yml', 'password: changeme'),
        write('src/build.ts', "const commit = '{{hex:40}}';"),
      ],
    },
    match: (effect, context, call) => matchOf(effect, context, call, false),
  },
];
