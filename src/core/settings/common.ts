// Parts of the schema that the settings for commands share.

export const COMMAND = { type: 'string', pattern: '\\S' } as const;

export const GLOB = {
  description: 'The files to run it on.',
  anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
} as const;

export const TIMEOUT = {
  description: 'The time limit for one run.',
  type: 'number',
  exclusiveMinimum: 0,
  maximum: 1500,
} as const;
