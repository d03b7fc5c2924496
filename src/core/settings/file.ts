import type { ErrorObject } from 'ajv';
import { validate } from '#generated/validate';
import { readText } from '../../lib/files.ts';
import { parseJsonc } from '../../lib/jsonc.ts';
import { type Fields, isFields, messageOf } from '../../lib/values.ts';

interface SettingsFile {
  /** What is valid in the file, with `"hook": false` spelled out as `{ enabled: false }`. */
  values: Fields;
  problems: string[];
}

function pathOf(error: ErrorObject): string[] {
  const steps = error.instancePath.split('/').slice(1);
  const path = steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return error.keyword === 'additionalProperties' ? [...path, error.params.additionalProperty] : path;
}

function complaintOf(error: ErrorObject): string {
  if (error.keyword === 'additionalProperties') return 'is not a setting';
  if (error.keyword === 'enum') return `must be one of ${error.params.allowedValues.join(', ')}`;
  return error.message?.replace('object,boolean', 'object or boolean') ?? 'is not valid';
}

/** Takes out one setting, or one rule's action, so that a slip costs the user no more than that. */
function drop(values: Fields, path: string[]): void {
  const steps = path.slice(0, path[1] === 'rules' ? 3 : 2);
  const parent = steps.slice(0, -1).reduce<unknown>((at, step) => (isFields(at) ? at[step] : undefined), values);
  if (isFields(parent)) delete parent[steps.at(-1) ?? ''];
}

export function readSettingsFile(file: string): SettingsFile | undefined {
  let values: Fields;
  try {
    const text = readText(file, 1);
    if (text === undefined) return undefined;
    values = parseJsonc(text);
  } catch (error) {
    return { values: {}, problems: [`${file} is ignored: ${messageOf(error)}. Fix the file to use its settings.`] };
  }
  const problems = new Map<string, string>();
  for (const error of validate(values) ? [] : (validate.errors ?? [])) {
    const path = pathOf(error);
    const key = path.join('.');
    drop(values, path);
    if (problems.has(key)) continue;
    problems.set(key, `${file}: ${key} ${complaintOf(error)}. The default applies until you correct or remove it.`);
  }
  for (const [key, value] of Object.entries(values)) if (typeof value === 'boolean') values[key] = { enabled: value };
  return { values, problems: [...problems.values()] };
}
