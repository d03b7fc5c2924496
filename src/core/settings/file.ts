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

/** Takes out one setting, one rule's action or one entry of a list, so that a slip costs the user no more than that. */
function drop(values: Fields, [hook = '', key, item]: string[]): 'entry' | 'setting' {
  const own = values[hook];
  const value = isFields(own) && key !== undefined ? own[key] : undefined;
  if (item !== undefined && Array.isArray(value) && (isFields(value[Number(item)]) || !(item in value))) {
    // The hole keeps the other entries' places until all the errors have been read.
    delete value[Number(item)];
    return 'entry';
  }
  if (key === 'rules' && item !== undefined && isFields(value)) delete value[item];
  else if (key === undefined) delete values[hook];
  else if (isFields(own)) delete own[key];
  return 'setting';
}

function closeHoles(values: Fields): void {
  for (const own of Object.values(values).filter(isFields))
    for (const [key, value] of Object.entries(own)) if (Array.isArray(value)) own[key] = value.filter(() => true);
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
    const result = drop(values, path) === 'entry' ? 'That entry is ignored' : 'The default applies';
    if (problems.has(key)) continue;
    problems.set(key, `${file}: ${key} ${complaintOf(error)}. ${result} until you correct or remove it.`);
  }
  if (problems.size > 0) closeHoles(values);
  for (const [key, value] of Object.entries(values)) if (typeof value === 'boolean') values[key] = { enabled: value };
  return { values, problems: [...problems.values()] };
}
