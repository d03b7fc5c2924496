import type { ToolCall } from '../../core/call.ts';
import { textIfReadable } from '../../lib/files.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { linesOfEnvFile, parseEnvFile, parseEnvLine } from '../../lib/secrets/env-file.ts';
import { plainView } from '../../lib/secrets/plain-settings.ts';
import { looksRandom } from '../../lib/secrets/randomness.ts';
import { firstFew } from '../../lib/text.ts';
import { textsIn } from '../../lib/values.ts';
import type { Secret } from './secret-files.ts';

const MOST_NAMES = 120;

/** A line of a badly quoted value can pass for a name, so only what looks like one is listed. */
const isName = (name: string): boolean =>
  /^(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_.]*|(?:[A-Z][a-z]+_{0,2})+|[a-z]+(?:[A-Z][a-z]+)+)$/.test(name) &&
  name.length <= 60 &&
  (name.includes('_') || !looksRandom(name));

/** Each name with its value as it is written. Where the line and a loader disagree, the value is undefined. */
function settingsIn(text: string): [name: string, value: string | undefined][] {
  const lines = linesOfEnvFile(text).flatMap((line) => parseEnvLine(line) ?? []);
  const written = new Map(lines.filter(({ isActive }) => isActive).map(({ name, value }) => [name, value]));
  return [...parseEnvFile(text)].map(([name, value]) => [name, written.get(name) === value ? value : undefined]);
}

/** Each of an env file's settings: `PORT=3000`, `API_KEY (hidden)` or `SENTRY_DSN (empty)`. */
export function describeSettings(text: string, showsValues = true): string[] {
  return settingsIn(text).flatMap(([name, value]) => {
    if (!isName(name)) return [];
    if (value === '') return `${name} (empty)`;
    const view = value !== undefined && showsValues && plainView(name, value);
    return view ? `${name}=${view.shown}` : `${name} (hidden)`;
  });
}

/** What the agent is told in place of an env file's content, which is usually all that it wanted. */
export function listingOf({ envFile, isProtected }: Secret, call: ToolCall): string | undefined {
  const text = envFile && !isPlaceholder(envFile) ? textIfReadable(envFile) : undefined;
  const settings = describeSettings(text ?? '', !isProtected);
  if (settings.length > MOST_NAMES) {
    // What the call was looking for must not be cut off.
    const sought = textsIn(call.input).flatMap((typed) => typed.match(/[A-Z][A-Z\d_]{2,}/g)?.slice(0, 20) ?? []);
    const rank = (setting: string): number => (sought.some((word) => setting.includes(word)) ? 0 : 1);
    settings.sort((one, other) => rank(one) - rank(other));
  }
  return settings.length > 0 ? `It sets ${firstFew(settings, MOST_NAMES)}.` : undefined;
}

/** The agent cannot read the file, and its edit tools refuse a file that it has not read. */
export function howToChange(file: string): string {
  const inPlace = process.platform === 'darwin' ? "-i ''" : '-i';
  const quoted = /^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  return `To change a setting whose value is shown, run sed ${inPlace} 's|^NAME=.*|NAME=value|' ${quoted} by itself, and the user will be asked.`;
}
