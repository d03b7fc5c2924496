import { isFields } from '../../lib/values.ts';

const OWN_SCRIPT = /\b(?:belay|secrets-scan|redact|(?:push|env|bash)-guard)\.cjs\b/g;

/** What Claude Code's settings say that bears on the guards. Undefined where they cannot be read. */
export function switchesIn(text: string | undefined): { on: string[]; off: string[] } | undefined {
  if (text === undefined) return undefined;
  try {
    const settings = JSON.parse(text.trim() || '{}');
    const entries = (value: unknown): [string, unknown][] => Object.entries(isFields(value) ? value : {});
    const plugins = entries(settings.enabledPlugins).filter(([name]) => /^belay(?:@|$)/i.test(name));
    const variables = entries(settings.env).filter(([name]) => /^(?:BELAY_WORKER|CLAUDE_CONFIG_DIR)$/.test(name));
    const scripts = JSON.stringify(settings.hooks ?? {}).match(OWN_SCRIPT) ?? [];
    return {
      on: [...plugins.filter(([, isOn]) => isOn).map(([name]) => name), ...scripts],
      off: [
        ...['disableAllHooks', 'allowManagedHooksOnly'].filter((name) => settings[name]),
        ...[...plugins.filter(([, isOn]) => !isOn), ...variables].map((entry) => entry.join('=')),
      ],
    };
  } catch {
    return undefined;
  }
}
