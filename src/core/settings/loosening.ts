import { type Fields, isFields } from '../../lib/values.ts';
import type { CatalogEntry } from './catalog.ts';

const STRICTNESS = ['off', 'warn', 'ask', 'deny'];

export function isWeaker(action: unknown, than: unknown): boolean {
  return STRICTNESS.indexOf(String(action)) < STRICTNESS.indexOf(String(than));
}

/** Whether giving a hook's setting this value protects the user less than the settings `before` it did. */
export function loosens(key: string, value: unknown, before: Fields, entry: CatalogEntry): boolean {
  const old = before[key];
  if (key === 'enabled') return value === false && old !== false;
  if (key === 'rules' && isFields(value)) {
    const actions = { ...entry.rules, ...(old as Fields) };
    return Object.entries(value).some(([rule, action]) => isWeaker(action, actions[rule] ?? 'deny'));
  }
  switch (entry.settings[key]?.loosens) {
    case 'when-set':
      return Array.isArray(value) ? value.length > 0 : value !== old;
    case 'when-shorter':
      return Array.isArray(old) && Array.isArray(value) && old.some((item) => !value.includes(item));
    case 'when-larger':
      return Number(value) > Number(old);
    default:
      return false;
  }
}
