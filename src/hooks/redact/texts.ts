import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import type { Host } from '../../core/host.ts';
import { saveFinding } from '../../core/state/findings.ts';
import type { Verdict } from '../../core/verdict.ts';
import { shownFrom } from '../../lib/files.ts';
import { lazy, memoize } from '../../lib/memoize.ts';
import type { Finding } from '../../lib/secrets/findings.ts';
import { mayNameSecret } from '../../lib/secrets/keywords.ts';
import { distinctValues, kindsOf } from '../../lib/secrets/wording.ts';
import { isFields, unique } from '../../lib/values.ts';
import { likelyFilter, noteWritten } from './likely.ts';
import { explanationOnce, keep, recalled } from './memory.ts';
import {
  defaultTest,
  filesOf,
  findSecretFiles,
  knownSecretFiles,
  secretFilesNamedIn,
  secretFilesOf,
} from './secret-files.ts';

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

/** How many of an output's hidden values the user can look up afterwards. */
const MOST_SAVED = 20;
const MOST_ANNOUNCED = 2000;

/** One line for the user about the values that are hidden for the first time in this session. */
function noticeOf(values: Finding[], file: string | undefined, context: Context): string | undefined {
  const announced = recalled(context, 'announced') ?? [];
  const known = new Set(announced);
  const fresh = values.filter(({ fingerprint }) => !known.has(fingerprint));
  if (fresh.length === 0) return undefined;
  keep(context, { announced: [...announced, ...fresh.map(({ fingerprint }) => fingerprint)].slice(-MOST_ANNOUNCED) });
  for (const finding of fresh.slice(0, MOST_SAVED)) saveFinding(context.place, context.session, { ...finding, file });
  const review =
    announced.length === 0 ? ` To review what is hidden, run ${context.host.command('allow --hidden')}` : '';
  return `Belay hid ${kindsOf(fresh)} from the model.${review}`;
}

export function redactOutput({ value, call }: Events['output'], context: Context): Verdict | undefined {
  const { place, host } = context;
  const { redact, mask, patterns } = context.secrets();
  const sources = lazy(() => filesOf(call));
  const ofCall = lazy(() => [...knownSecretFiles(context), ...secretFilesOf(call, context)]);
  const likelyToHide = likelyFilter(call, context);
  const isDefault = defaultTest(context);
  const found: Finding[][] = [];
  // A list of records repeats its field names and many of its values.
  const change = memoize((original: string) => {
    const secretFiles = (): string[] => [...ofCall(), ...secretFilesNamedIn(original, context)];
    const { text, findings } = redact(original, { sources, secretFiles, isDefault, likelyToHide });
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
  return { replacement, toAgent: explanationOnce(context), toUser: noticeOf(values, file, context) };
}

const ON_PURPOSE = 'To send it on purpose, send the prompt again with the word belay:allow in it.';

export function screenPrompt({ text, canRewrite }: Events['prompt'], context: Context): Verdict | undefined {
  const secretFiles = findSecretFiles(context);
  noteWritten(text, context);
  // Only the word itself counts: a pasted file may carry some other scanner's comment, or this hook's own advice.
  if (/(?<!\/|the word )belay:allow/.test(text)) return undefined;
  const { redact, patterns } = context.secrets();
  const { text: replacement, findings } = redact(text, {
    secretFiles: () => secretFiles,
    isDefault: defaultTest(context),
  });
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
