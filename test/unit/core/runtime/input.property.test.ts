import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '#generated/catalog';
import { loadSettings } from '../../../../src/core/settings/load.ts';
import { readSwitch } from '../../../../src/core/settings/switch.ts';
import { WIRE_EVENTS } from '../../../../src/hosts/claude-code/events.ts';
import { frameOf, framesOf, lineOf, lineReader } from '../../../../src/hosts/claude-code/frames.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const anyJson = fc.jsonValue({ maxDepth: 2 });
const keyed = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 5 });

test('no event makes the runtime throw or answer allow', async () => {
  const box = sandbox();
  const event = fc.record(
    {
      hook_event_name: fc.constantFrom(...Object.keys(WIRE_EVENTS)),
      tool_name: fc.oneof(
        fc.constantFrom('Bash', 'Write', 'Edit', 'MultiEdit', 'Grep', 'PowerShell', 'mcp__a__b'),
        anyJson,
      ),
      tool_input: fc.oneof(
        keyed(['command', 'file_path', 'path', 'content', 'edits', 'old_string', 'glob'], anyJson),
        anyJson,
      ),
      tool_response: anyJson,
      prompt: anyJson,
      session_id: anyJson,
    },
    { requiredKeys: ['hook_event_name'] },
  );
  const holds = async (input) => {
    const only = Object.keys(catalog).filter((name) => name !== 'notify');
    expect(['pass', 'ask', 'deny']).toContain((await sendInProcess(box, input, { only })).decision);
  };
  await fc.assert(fc.asyncProperty(event, holds), propertyRuns(200));
});

test('no settings of the wrong shape make a guard fail', async () => {
  const box = sandbox();
  const keys = ['rules', 'debounceSeconds', ...Object.values(catalog).flatMap(({ settings }) => Object.keys(settings))];
  const settings = keyed(['asks', 'constructor', ...Object.keys(catalog)], fc.oneof(keyed(keys, anyJson), anyJson));
  const holds = async (values) => {
    box.write('.claude/belay.json', JSON.stringify(values));
    const { toAgent = '' } = await sendInProcess(box, bash('ls src'), {
      only: ['env-guard', 'bash-guard', 'push-guard'],
    });
    expect(toAgent).not.toContain('could not check');
  };
  await fc.assert(fc.asyncProperty(settings, holds), propertyRuns(200));
});

test('any bytes in the settings or the switch give known names or a message', () => {
  const box = sandbox();
  const place = placeOf(box.project, box.env);
  const holds = (bytes) => {
    box.write('.claude/belay.json', bytes);
    box.write('.claude/hooks/disabled', bytes);
    expect(Object.keys(loadSettings(place, catalog).hooks)).toEqual(Object.keys(catalog));
    const [{ off }] = readSwitch(place, catalog).files;
    expect(off === 'all' || off.every((name) => name.split('/')[0] in catalog)).toBe(true);
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40 }), holds), propertyRuns(200));
});

test('an event arrives whole, however the pipe splits it', () => {
  const holds = (value, cut) => {
    const json = JSON.stringify(value);
    const sent = [...framesOf(5, json)].map(lineOf).join('');
    const frames = [];
    const take = lineReader((line) => frames.push(frameOf(line)));
    for (const part of [sent.slice(0, cut), sent.slice(cut)]) take(part);
    expect(frames).toEqual([{ id: 5, kind: 'last', text: json }]);
  };
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(40), holds), propertyRuns(200));
});
