import type { Context } from '../../hooks/context.ts';
import type { Events, ToolCall } from '../../hooks/events.ts';
import type { Verdict } from '../../hooks/verdict.ts';
import type { Finding } from '../../secrets/findings.ts';
import { lazy } from '../../support/lazy.ts';
import { type Fields, isFields } from '../../support/values.ts';
import { explanationOnce } from './memory.ts';
import { allowCommand, kindsOf } from './wording.ts';

/** Images, audio and PDFs, as Read, Bash, MCP and the Messages API carry them. A marker would only corrupt one. */
function isMedia(key: string, owner: Fields): boolean {
  if (key === 'base64') return 'originalSize' in owner || 'mediaType' in owner;
  if (key === 'blob') return 'uri' in owner;
  if (key === 'stdout') return owner.isImage === true;
  return key === 'data' && /^(?:image|audio|base64)$/.test(String(owner.type));
}

/** Most of a result's strings are such names, and none is worth a scan. */
const FIELD_NAME = /^[a-z][a-zA-Z_]{0,18}$/;

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      FIELD_NAME.test(key) ? key : change(key),
      isMedia(key, value) ? item : mapTexts(item, change),
    ]),
  );
}

function filesOf(call: ToolCall | undefined): string[] {
  try {
    return (call?.effects() ?? []).flatMap((effect) =>
      /^(?:read|search|write)$/.test(effect.kind) && 'path' in effect ? effect.path : [],
    );
  } catch {
    // A call that cannot be analysed still has its output redacted.
    return [];
  }
}

export function redactOutput({ value, call }: Events['output'], context: Context): Verdict[] {
  const { redact, patterns } = context.secrets();
  const sources = lazy(() => filesOf(call));
  const found: Finding[][] = [];
  const replacement = mapTexts(value, (original) => {
    const { text, findings } = redact(original, sources);
    found.push(findings);
    return text;
  });
  const findings = found.flat();
  const verdicts: Verdict[] = patterns.overrun
    ? [{ failure: { message: patterns.overrun.message, timedOut: true } }]
    : [];
  if (findings.length === 0) return verdicts;
  const toUser = `Belay hid ${kindsOf(findings)} from the model. If that is no secret: ${allowCommand(findings)}`;
  return [...verdicts, { replacement, toAgent: explanationOnce(context), toUser }];
}
