// The build writes these modules from what the hooks in scripts/ declare.

declare module '#generated/catalog' {
  /** Every built-in hook. A script knows those that it does not hold by name, so that it can read the user's files. */
  export const catalog: import('./catalog.ts').Catalog;
}

declare module '#generated/validate' {
  export const validate: import('ajv').ValidateFunction;
}

declare module '#generated/hooks' {
  export const hooks: import('../hook.ts').Hook[];
}
