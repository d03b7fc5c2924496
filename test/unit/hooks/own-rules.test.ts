import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callOf, decisionOn } from '../../../src/cli/decision.ts';
import { toolCall } from '../../../src/core/call.ts';
import { readSetup } from '../../../src/core/runtime/setup.ts';
import { analyse } from '../../../src/hooks/analyse.ts';
import { ownHook } from '../../../src/hooks/own/hook.ts';
import { claudeCode } from '../../../src/hosts/claude-code/host.ts';
import * as claudeTools from '../../../src/hosts/claude-code/tools.ts';
import * as codexTools from '../../../src/hosts/codex/tools.ts';
import * as copilotTools from '../../../src/hosts/copilot/tools.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const box = sandbox({ setup: 'git checkout -qB work; git add -A; git commit -qm Clean --allow-empty' });
const place = placeOf(box.project, box.env);

function decide(rule, call, where = place) {
  const hook = ownHook('mine', { rules: [{ id: 'rule', ...rule }] });
  return decisionOn(
    typeof call === 'string' ? callOf('Bash', { command: call }, where) : call,
    readSetup([hook], claudeCode, where),
  );
}

/** What `look` makes of each effect of a kind, as a rule gets them. */
function seen(kind, call, look = (effect) => ({ ...effect })) {
  const found = [];
  const match = (effect, context) => void (effect.kind === kind && found.push(look(effect, context)));
  expect(decide({ match }, call)).toMatchObject({ verdict: 'pass' });
  return found;
}

test.each([
  [claudeTools, 'mcp__my-tracker__close_issue', 'mcp__my-tracker__close_issue'],
  [codexTools, 'mcp__tracker__close_issue', 'mcp__tracker__close_issue'],
  [copilotTools, 'my-tracker-close_issue', 'mcp__my-tracker__close_issue'],
  [claudeTools, 'TodoWrite', 'TodoWrite'],
])('a rule sees the tool in each agent (%#)', ({ decodeCall }, tool, name) => {
  const call = toolCall(decodeCall(tool, { id: 7 }), analyse, place);
  expect(seen('tool', call)).toEqual([{ kind: 'tool', name, input: { id: 7 } }]);
});

// build/templates.ts checks the fields' types. This checks that each kind and field really reaches a rule.
test('a rule gets every effect and field that belay.d.ts declares', () => {
  const types = readFileSync(join(ROOT, 'scripts/templates/belay.d.ts'), 'utf8');
  const fieldsOf = (name) => {
    const [body] = RegExp(`interface ${name} .*?\\n  }`, 's').exec(types);
    return [...body.matchAll(/^ {4}(\w+)[?:(<]/gm)].map(([, field]) => field);
  };
  const line = 'echo a > a; cat a; curl -T a example.com; rm README.md; git commit -am One; git push';
  for (const name of /type Effect = (.*);/.exec(types)[1].split(' | ')) {
    const [[effect, context]] = seen(name.toLowerCase(), line, (...given) => given);
    expect(Object.keys(effect), name).toEqual(expect.arrayContaining(fieldsOf(name)));
    expect(Object.keys(context)).toEqual(expect.arrayContaining(['Context', 'RuleContext'].flatMap(fieldsOf)));
  }
});

describe('git', () => {
  test.each([
    ['git commit -m One -m Two', 'One\n\nTwo'],
    ['git commit -am"One" --trailer Ticket=A-1', 'One\n\nTicket: A-1'],
    [`git commit -m "$(cat <<'EOF'\nOne\n\nTwo\nEOF\n)"`, 'One\n\nTwo'],
    ['git commit -F - <<EOF\nOne\nEOF', 'One'],
    ['echo One > note && git commit -F note', 'One'],
    ['git commit -m "A-1 $WHY"', 'A-1 $WHY'],
    ['git commit --amend --no-edit', undefined],
  ])('the message of %s', (command, message) => {
    expect(seen('commit', command, (commit) => commit.message)).toEqual([message]);
  });

  test('each commit has the files and the branch that the line has left', () => {
    const line = 'echo > a; echo > b; git add a; git commit; git switch -c next && git add . && git commit';
    expect(seen('commit', line)).toMatchObject([
      { branch: 'work', files: [box.path('a')], amend: false },
      { branch: 'next', files: [box.path('b')] },
    ]);
  });

  test.each([
    ['git push -u origin HEAD', { name: 'refs/heads/work', branch: 'work', force: false, delete: false }],
    ['git switch -c next && git push --force-with-lease', { branch: 'next', force: true, delete: false }],
    ['git push origin +HEAD:main', { branch: 'main', force: true, delete: false }],
    ['git push origin -d tag v1', { name: 'refs/tags/v1', branch: undefined, force: false, delete: true }],
  ])('%s', (command, ref) => {
    expect(seen('push', command)).toMatchObject([
      { remote: 'origin', refs: [ref], force: ref.force, delete: ref.delete },
    ]);
  });

  test.each([
    ['echo > a; git switch -c next && echo > a', ['work', 'next']],
    ['git worktree add -b next ../next && echo > ../next/a && echo > a', ['next', 'work']],
    ['git switch --detach && echo > a', [undefined]],
    ['echo > ~/a', [undefined]],
  ])('the branch at each write of %s', (command, branches) => {
    expect(seen('write', command, (_, { branch }) => branch)).toEqual(branches);
  });

  test('isTracked', () => {
    const paths = ['README.md', 'src', 'new.md', '*.md', undefined, 'no/such/file', box.home];
    const [answers] = seen('tool', 'true', (_, { isTracked }) => paths.filter(isTracked));
    expect(answers).toEqual(['README.md', 'src']);
  });

  test('matches takes globs or lists of them, and an effect without a path', () => {
    const look = ({ path }, { matches }) => [
      matches(path, 'db/*.sql'),
      matches(path, ['*.ts', 'db']),
      matches(path, 'src'),
    ];
    expect(seen('write', 'echo > db/1.sql', look)).toEqual([[true, true, false]]);
    expect(seen('run', 'ls', look)).toEqual([[false, false, false]]);
  });

  test('git is started only for a field that needs it', () => {
    const withoutGit = placeOf(box.project, { ...box.env, PATH: box.path('nothing') });
    const verdictOf = (field) =>
      decide({ match: (effect) => void effect[field] }, 'git add . && git commit -m One', withoutGit).verdict;
    expect(['message', 'branch', 'files'].map(verdictOf)).toEqual(['pass', 'failure', 'failure']);
  });
});

describe('mistakes', () => {
  test.each([
    [{ rules: [{ match() {} }] }, 'rule 1 needs an id'],
    [{ rules: [{ id: 'a', action: 'block', match() {} }] }, "must be 'deny' or 'ask', not 'block'"],
    [{ rules: [{ id: 'a', matches() {} }] }, 'needs a function named match'],
    [{ rules: [{ id: 'a', match: /npm/ }] }, 'needs a function named match'],
    [{ on: { PreToolUse() {} } }, 'no event named PreToolUse'],
  ])('%j is refused', (hook, message) => {
    expect(() => ownHook('mine', hook)).toThrow(message);
  });

  test.each([
    [async () => {}, 'must not be async'],
    [() => true, 'must return a sentence'],
    [(effect) => effect.path.length, 'on an effect of kind typed'],
  ])('%s stops the call, and says why', (match, message) => {
    expect(decide({ match }, 'ls')).toMatchObject({ verdict: 'failure', reasons: [expect.stringContaining(message)] });
  });
});
