import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import type { Host } from '../../core/host.ts';
import { saveFinding } from '../../core/state/findings.ts';
import type { Verdict } from '../../core/verdict.ts';
import { shownFrom } from '../../lib/files.ts';
import { lazy, memoize } from '../../lib/memoize.ts';
import type { Finding } from '../../lib/secrets/findings.ts';
import { mayNameSecret } from '../../lib/secrets/keywords.ts';
import { allowCommands, distinctValues, kindsOf, SHOWN } from '../../lib/secrets/wording.ts';
import { firstFew } from '../../lib/text.ts';
import { isFields, unique } from '../../lib/values.ts';
import { likelyFilter, noteWritten } from './likely.ts';
import { explanationOnce } from './memory.ts';
import { filesOf, findSecretFiles, knownSecretFiles, secretFilesNamedIn, secretFilesOf } from './secret-files.ts';

/** Most of a result's strings are such names, and none is worth a scan. */
const FIELD_NAME = /^[a-z][a-zA-Z_]{0,18}$/;

/** A field's name can be all that shows its value to be a secret. */
function changeField(field: string, text: string, change: (text: string) => string): string {
  const label = /^[\w.-]+$/.test(field) && mayNameSecret(field) && change(field) === field ? `${field}: ` : '';
  return change(label + text).slice(label.length);
}

function mapTexts(value: unknown, host: Host, change: (text: string) => string, field = ''): unknown {
  if (typeof value === 'string') return changeField(field, value, change);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, host, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      FIELD_NAME.test(key) ? key : change(key),
      host.isMedia(key, value) ? item : mapTexts(item, host, change, key),
    ]),
  );
}

export function redactOutput({ value, call }: Events['output'], context: Context): Verdict | undefined {
  const { place, session, host } = context;
  const { redact, mask, patterns } = context.secrets();
  const sources = lazy(() => filesOf(call));
  const ofCall = lazy(() => [...knownSecretFiles(context), ...secretFilesOf(call, context)]);
  const likelyToHide = likelyFilter(call, context);
  const found: Finding[][] = [];
  // A list of records repeats its field names and many of its values.
  const change = memoize((original: string) => {
    const secretFiles = (): string[] => [...ofCall(), ...secretFilesNamedIn(original, context)];
    const { text, findings } = redact(original, { sources, secretFiles, likelyToHide });
    found.push(findings);
    return text;
  });
  const replacement = mapTexts(value, host, change);
  if (patterns.overrun) throw patterns.overrun;
  const values = distinctValues(found.flat());
  if (values.length === 0) return undefined;
  // Of several files, it is not known which one held a value.
  const [source, ...others] = unique(sources());
  const file = source && others.length === 0 ? mask(shownFrom(place.project, source)) : undefined;
  for (const finding of values.slice(0, SHOWN)) saveFinding(place, session, { ...finding, file });
  const describe = ({ kind, line }: Finding): string => (values.length > 1 ? `${kind} on output line ${line}` : kind);
  const hidden = firstFew(values.map(describe), SHOWN);
  const toUser = `Belay hid ${hidden} from the model. If that is not a secret: ${allowCommands(values, describe, host)}`;
  return { replacement, toAgent: explanationOnce(context), toUser };
}

const ON_PURPOSE = 'To send it on purpose, send the prompt again with the word belay:allow in it.';

export function screenPrompt({ text, canRewrite }: Events['prompt'], context: Context): Verdict | undefined {
  const secretFiles = findSecretFiles(context);
  noteWritten(text, context);
  // Only the word itself counts: a pasted file may carry some other scanner's comment, or this hook's own advice.
  if (/(?<!\/|the word )belay:allow/.test(text)) return undefined;
  const { redact, patterns } = context.secrets();
  const { text: replacement, findings } = redact(text, { secretFiles: () => secretFiles });
  if (patterns.overrun) throw patterns.overrun;
  if (findings.length === 0) return undefined;
  const held = `a credential (${kindsOf(findings)})`;
  if (!canRewrite)
    return { action: 'deny', toUser: `Belay blocked your prompt, which contains ${held}. ${ON_PURPOSE}` };
  return {
    replacement,
    toAgent: explanationOnce(context),
    toUser: `Belay took ${held} out of your prompt. ${ON_PURPOSE}`,
  };
}
