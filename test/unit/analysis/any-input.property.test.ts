import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseFiles, judgeCase } from '../../support/cases.ts';
import { propertyRuns } from '../../support/property.ts';

const commands = caseFiles()
  .flatMap(({ cases }) => cases)
  .filter(({ tool = 'Bash' }) => tool === 'Bash')
  .flatMap(({ command, input }) => command ?? input.command ?? [])
  .filter((command) => !command.includes('{{'));

const SIGNS = [...'\'"`$(){}[]<>|&;\\*?~#!=\n\0', '$(', '${', '<<', '((', '--', '""', 'constructor', '__proto__'];
const token = fc.oneof(
  fc.constantFrom(...commands.flatMap((command) => command.split(' '))),
  fc.constantFrom(...SIGNS),
);

const soup = fc.array(token, { maxLength: 12 }).map((tokens) => tokens.join(' '));
const damaged = fc
  .tuple(fc.constantFrom(...commands), fc.nat(), fc.nat(8), token)
  .map(
    ([command, at, cut, added]) =>
      command.slice(0, at % command.length) + added + command.slice((at % command.length) + cut),
  );

async function expectVerdict(call) {
  const { toAgent = '' } = await judgeCase(call);
  // A stated limit is a verdict too; a crash or the deadline is not.
  if (!toAgent.includes("past Belay's limit")) expect(toAgent).not.toContain('could not check');
}

test('no command crashes or hangs a guard', async () => {
  const command = fc.oneof(soup, damaged, damaged, fc.string({ unit: 'binary' }));
  await fc.assert(fc.asyncProperty(fc.record({ command }), expectVerdict), propertyRuns(1000));
});

test('no MCP call does', async () => {
  const tool = fc.constantFrom('read_file', 'write_file', 'edit_file', 'move_file', 'delete', 'query');
  const field = fc.constantFrom('path', 'paths', 'uri', 'source', 'destination', 'content', 'edits', 'owner');
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    token,
    fc.string().map((text) => `file:///${text}`),
  );
  const call = fc.record({ tool: tool.map((name) => `mcp__files__${name}`), input: fc.dictionary(field, value) });
  await fc.assert(fc.asyncProperty(call, expectVerdict), propertyRuns(200));
});
