import { firstFew } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { isUnattended } from '../state/unattended.ts';
import type { Setup } from './setup.ts';

/** What the user should keep in sight: what is switched off, and unattended mode. Empty when all is as usual. */
export function statusLine({ switch: { files }, settings, place, allOff }: Setup, session: string): string {
  if (allOff) return 'every hook is off';
  const bySettings = Object.entries(settings.hooks).flatMap(([hook, { enabled, rules }]) =>
    enabled ? Object.keys(rules).flatMap((rule) => (rules[rule] === 'off' ? `${hook}/${rule}` : [])) : hook,
  );
  const off = unique([...files.flatMap(({ off }) => off), ...bySettings]);
  const parts = [off.length > 0 && `off: ${firstFew(off)}`, isUnattended(place, session) && 'unattended'];
  return parts.filter(Boolean).join('; ');
}
