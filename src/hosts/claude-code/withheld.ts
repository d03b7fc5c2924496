import { type Fields, isFields } from '../../lib/values.ts';

// Claude Code checks a replacement against the tool's output schema, and sends the original if it does not fit.
// The hooks module may use this file, so it has no Node API.

/** It has the form of a redaction marker, so it cannot be written back to a file either. */
export const WITHHELD = ['[belay-redacted', 'withheld]'].join(':');

/** The fields that take one of a few fixed words in the tools' output schemas (`sdk-tools.d.ts`). */
const ENUM_FIELD =
  /^(?:\w*[tT]ype|\w*[mM]ode|action|disabledReason|folder_audience|kind|level|method|notText|origin|outcome|rail|rel|role|scope|severity|status|tool|unanswered|verdict)$/;
const ENUM_VALUE = /^[a-zA-Z][a-zA-Z\d]{0,15}(?:[_/-][a-z\d]{1,12}){0,3}$/;
/** The Messages API refuses a request in which these refer to nothing. */
const REFERENCE_FIELD = /^tool_(?:use_id|name)$/;
const FIELD_NAME = /^[a-zA-Z_]{1,40}\d{0,2}(?:_[a-z\d_]{1,24})?$/;
const MAX_DEPTH = 16;

/** Images, audio and PDFs, as Read, Bash, MCP and the Messages API carry them. A marker would only corrupt one. */
export function isMedia(key: string, owner: Fields): boolean {
  if (key === 'base64') return 'originalSize' in owner || 'mediaType' in owner;
  if (key === 'blob') return 'uri' in owner;
  if (key === 'stdout') return owner.isImage === true;
  return key === 'data' && /^(?:image|audio|base64)$/.test(String(owner.type));
}

function isStructure(key: string, owner: Fields): boolean {
  const value = owner[key];
  if (typeof value !== 'string') return false;
  return isMedia(key, owner) || REFERENCE_FIELD.test(key) || (ENUM_FIELD.test(key) && ENUM_VALUE.test(value));
}

/** A tool's output with the same shape and none of its text. */
export function withheld(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return value && WITHHELD;
  if (depth > MAX_DEPTH) return null;
  if (Array.isArray(value))
    return value.filter((item) => typeof item !== 'string').map((item) => withheld(item, depth + 1));
  if (!isFields(value)) return value;
  const keys = Object.keys(value).filter((key) => FIELD_NAME.test(key));
  return Object.fromEntries(
    keys.map((key) => [key, isStructure(key, value) ? value[key] : withheld(value[key], depth + 1)]),
  );
}

/** For an event that does not say which tool ran. Each schema ignores the fields of the others. */
export const WITHHELD_FROM_ANY_TOOL = {
  // Bash and PowerShell
  stdout: WITHHELD,
  stderr: '',
  interrupted: false,
  // Read
  type: 'text',
  file: { filePath: '', content: WITHHELD, numLines: 1, startLine: 1, totalLines: 1 },
  // Grep
  mode: 'content',
  content: WITHHELD,
  numFiles: 0,
  filenames: [],
};
