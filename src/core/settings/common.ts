// Parts of the schema that the settings for commands share.

export const COMMAND = { type: 'string', pattern: '\\S' } as const;

export const GLOB = {
  description: 'The files that it is for: one glob, or a list.',
  anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
} as const;

export const TIMEOUT = {
  description: 'How long one run may take before it is ended and reported as timed out.',
  type: 'number',
  exclusiveMinimum: 0,
  maximum: 1500,
} as const;
