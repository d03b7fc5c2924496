import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownHooks } from '../../../src/hosts/claude-code/doctor/hook-shapes.ts';
import { claudeSettingsOf } from '../../../src/hosts/claude-code/doctor/settings-files.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { pinnedPath } from '../../support/cli.ts';
import { sandbox } from '../../support/sandbox.ts';

const SCRIPT = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh';
const wired = (command, { event = 'PreToolUse', matcher = 'Bash', ...more } = {}) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command, ...more }] }] },
});

const box = sandbox({ homeName: 'my home' });

function findingsFor(settings, script, mode = 0o755) {
  rmSync(box.path('.claude'), { recursive: true });
  box.write('.claude/hooks/belay-runtime.cjs', '');
  box.write('.claude/settings.json', typeof settings === 'string' ? settings : JSON.stringify(settings));
  if (script) box.write('.claude/hooks/guard.sh', script, { mode });
  const place = placeOf(box.project, { HOME: box.home, PATH: pinnedPath(box) });
  const ours = claudeSettingsOf(place).filter(({ file }) => file.startsWith(box.home));
  return ownHooks(ours, place).filter(({ level }) => level === 'problem' || level === 'warning');
}

test.each([
  ['line 2 is not strict JSON', '{\n// mine\n}'],
  ['line 1 is not strict JSON', '{"hooks": {},}'],
  ['Write PreToolUse.', wired('true', { event: 'pre_tool_use' })],
  ['has no such event', wired('true', { event: 'PostEdit' })],
  ['is outside "hooks"', wired('true').hooks],
  ['not an object of events', { hooks: [{ event: 'PreToolUse' }] }],
  ['not a list', { hooks: { Stop: 'echo done' } }],
  ['no "hooks" list', { hooks: { Stop: [{ type: 'command', command: 'true' }] } }],
  ['no known "type"', wired('true', { type: undefined })],
  ['no "command" string', wired(['true'])],
  ['Write Write.', wired('true', { matcher: 'Edit|write' })],
  ['"if": "Bash(git *)"', wired('true', { matcher: 'Bash(git *)' })],
  ['not a valid regular expression', wired('true', { matcher: '*.ts' })],
  ['Write mcp__github__.*', wired('true', { matcher: 'mcp__github' })],
  ['exits with 1', wired('grep -q rm && exit 1 || true')],
  ['exits with 1', wired(SCRIPT), '#!/bin/sh\n# exit 2 is for later\nexit 1\n'],
  ['$CLAUDE_TOOL_INPUT,', wired('echo "$CLAUDE_TOOL_INPUT" | grep -v rm')],
  ['$CLAUDE_FILE_PATHS', wired(`sh ${SCRIPT}`), 'prettier --write $CLAUDE_FILE_PATHS'],
  ['guard.sh does not exist', wired(SCRIPT)],
  ['~/gone.js does not exist', wired('node ~/gone.js')],
  ['gone.js does not exist', wired('node', { args: ['${CLAUDE_PROJECT_DIR}/gone.js'] })],
  ['mine.mjs does not exist', wired('node .claude/hooks/belay-runtime.cjs Stop mine')],
  ['double quotes', wired('sh $CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh'), 'true'],
  ['chmod +x .claude/hooks/guard.sh', wired(SCRIPT), '#!/bin/sh\n', 0o644],
  ['Windows line endings', wired('.claude/hooks/guard.sh'), '#!/bin/sh\r\ntrue\r\n'],
  ['needs jq', wired(SCRIPT), '#!/bin/sh\nfile=$(jq -r .tool_input.file_path)\n'],
  ['fails and blocks', wired('command -v uv && uv run .claude/hooks/guard.sh'), 'true'],
  ['does not run', wired('.claude/hooks/guard.sh'), '#!/bin/sh\n'],
  ['"timeout_ms"', wired('true', { timeout_ms: 5000 })],
  ['write 5.', wired('true', { timeout: 5000 })],
  ['$TOOL_INPUT_command', wired('echo "$TOOL_INPUT_command" | grep -v rm')],
  ['no [[', wired('[[ -f a ]] && exit 2')],
  ['no <<<', wired(SCRIPT), '#!/bin/sh\ngrep a <<< "$1"\n'],
  [
    'Stop, PreCompact (2 times)',
    { hooks: { ...wired('jq .', { event: 'Stop' }).hooks, ...wired('jq .', { event: 'PreCompact' }).hooks } },
  ],
  ['$CLAUDE_TOOL_ARG_FILE_PATH', wired(SCRIPT), '#!/bin/sh\nf=${CLAUDE_TOOL_ARG_FILE_PATH:-}\n'],
  ['no arrays', wired('npm test | tail; exit ${PIPESTATUS[0]}')],
  ['$CLAUDE_TOOL_INPUT,', wired('echo "$CLAUDE_TOOL_INPUT" | node -e "process.stdin.resume()"')],
])('finds: %s', (expected, ...files) => {
  const findings = findingsFor(...files);
  expect(findings).toHaveLength(1);
  expect(`${findings[0].text} ${findings[0].fix}`).toContain(expected);
  expect(findings[0].fix).toBeTruthy();
});

test.each([
  ['a byte order mark', `\ufeff${JSON.stringify(wired('true'))}`],
  ['patterns and lists', wired('true', { matcher: '^(Edit|Write)$|Notebook(Edit)?|mcp__github__.*' })],
  ['a lower-case source', wired('true', { event: 'SessionStart', matcher: 'startup' })],
  ['exit 1 beside exit 2', wired(SCRIPT), '#!/bin/sh\ncd /x || exit 1\nexit 2\n'],
  ['exit 1 that is set to block', wired('exit 1', { onFailure: 'block' })],
  ['exit 1 after the call', wired('exit 1', { event: 'PostToolUse' })],
  ['a script given to its shell', wired(`sh ${SCRIPT}`), 'true', 0o644],
  ['a path that cannot be known', wired('"$TOOLS"/guard.sh; cd tools && ./guard.sh')],
  ['jq as a word', wired('echo "install jq"')],
  ['a prompt hook', wired(undefined, { type: 'prompt', prompt: 'Is it done?' })],
  ['a program that is looked for first', wired(SCRIPT), '#!/bin/sh\nwhich jq >/dev/null || exit 0\njq .\n'],
  ['a program with a fallback', wired('uv --version || true')],
  ['a script that is looked for first', wired(`[ -x ${SCRIPT} ] && ${SCRIPT}`)],
  ['Bash syntax for Bash', wired(`bash -c '[[ -f a ]]'; grep '[[:space:]]' a; ${SCRIPT}`), '#!/bin/bash\n[[ -f a ]]\n'],
  ['a variable of its own', wired(SCRIPT), '#!/bin/sh\nread -r TOOL_NAME\necho $TOOL_NAME\n'],
  ['half an hour, and a comment', wired('true', { timeout: 1800, description: 'Tests' })],
  ['exit 1 on an exception', wired(`node ${SCRIPT}`), 'try { run() } catch {\n  process.exit(1)\n}'],
])('lets be: %s', (_, ...files) => {
  expect(findingsFor(...files)).toEqual([]);
});
