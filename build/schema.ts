import type { Hook } from '../src/core/hook.ts';
import { DEBOUNCE_SECONDS } from '../src/core/settings/catalog.ts';
import type { Fields } from '../src/lib/values.ts';

export const ASKS = {
  description: 'What happens when a rule would ask. `warn` allows the call, unless it would weaken the guards.',
  enum: ['ask', 'deny', 'warn'],
  default: 'ask',
};

export const COMMON_SETTINGS = {
  enabled: { description: 'Whether the hook runs.', type: 'boolean', default: true },
  debounceSeconds: {
    description: 'The minimum time between runs on one file, or repeats of one notice.',
    type: 'number',
    minimum: 0,
    maximum: 86_400,
    default: DEBOUNCE_SECONDS,
  },
};

const definition = (name: string): Fields => ({ $ref: `#/definitions/${name}` });
const COMMON_PROPERTIES = { enabled: definition('enabled'), debounceSeconds: definition('debounceSeconds') };

function hookSchema({ summary, settings = {}, rules, rulesFrom }: Hook): Fields {
  const properties: Fields = { ...COMMON_PROPERTIES };
  for (const [key, { from, joins, loosens, ...schema }] of Object.entries(settings)) properties[key] = schema;
  const description = 'Overrides the default action of each rule.';
  if (rulesFrom) properties.rules = { description, type: 'object', additionalProperties: definition('action') };
  else if (rules) {
    properties.rules = {
      description,
      type: 'object',
      additionalProperties: false,
      // One pattern checks them all, which keeps the validator small; the names are there for editors.
      properties: Object.fromEntries(rules.map((rule) => [rule.id, { description: rule.reason }])),
      patternProperties: { [`^(${rules.map((rule) => rule.id).join('|')})$`]: definition('action') },
    };
  }
  return { description: summary, type: ['object', 'boolean'], additionalProperties: false, properties };
}

/** The JSON Schema of `belay.json`. Of `others`, it checks the settings that they list and lets any other key pass. */
export function settingsSchema(hooks: readonly Hook[], others: readonly Hook[] = []): Fields {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Belay settings',
    type: 'object',
    definitions: { ...COMMON_SETTINGS, action: { enum: ['deny', 'ask', 'warn', 'off'] } },
    properties: {
      $schema: { type: 'string' },
      asks: ASKS,
      ...Object.fromEntries(hooks.map((hook) => [hook.name, hookSchema(hook)])),
      ...Object.fromEntries(others.map((hook) => [hook.name, { ...hookSchema(hook), additionalProperties: true }])),
    },
    additionalProperties: {
      description: 'A hook of your own.',
      type: ['object', 'boolean'],
      properties: COMMON_PROPERTIES,
    },
  };
}
