import { expect } from 'vitest';
import { belay } from './cli.ts';
import { bash, sendInProcess } from './events.ts';
import { sandbox } from './sandbox.ts';

const only = ['push-guard', 'env-guard', 'bash-guard', 'secrets-scan', 'redact'];

/** A project in which every stop is shown, however soon it repeats. */
export function project(setup = '', settings = {}) {
  const box = sandbox({ setup });
  box.settings({ ...Object.fromEntries(only.map((hook) => [hook, { debounceSeconds: 0 }])), ...settings });
  const hear = (event, env) => sendInProcess(box, typeof event === 'string' ? bash(event) : event, { only, env });
  const verdict = async (event, env) => (await hear(event, env)).decision;
  const end = (event) => hear({ ...event, hook_event_name: 'PostToolUse', tool_response: {} });
  const idOf = async (event) => /\/belay:allow (\w{8})\b/.exec((await hear(event)).toUser)[1];
  async function allow(event, ...flags) {
    const id = await idOf(event);
    expect(await belay(box, ['allow', id, ...flags])).toMatchObject({ code: 0, stderr: '' });
    return id;
  }
  return { box, hear, verdict, end, idOf, allow };
}
