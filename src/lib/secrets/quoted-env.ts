import { basename } from 'node:path';
import { isEnvFileName } from './env-file.ts';
import { type EnvValue, envValuesIn } from './env-values.ts';

const DIFF_HEADER = /^diff --(?:git|cc) (?:.* )?"?(?:\w\/)?([^\s"]+)"?\r?$/;
const SEARCH_LINE = /^(?:[^\s:]{1,80}:)??([^\s:]{1,240}?)(?::\d+:|-\d+-|:)(?=[# ]*(?:export )?\w+ ?=)(.*)/;

/** The values of env files that a diff or a search quotes. Such a file may be gone, or be on another machine. */
export function quotedEnvValues(text: string, isAllowed: (path: string) => boolean): EnvValue[] {
  // The first pattern takes a fifth of the time to compile.
  if (!/\.(?:env|dev)/i.test(text)) return [];
  if (!/\.(?:env|dev\.vars)[\w.-]{0,40}(?::|-\d+-|"?\r?\n(?:index|new|deleted|old|similarity) )/i.test(text)) return [];
  const counts = (path: string): boolean => isEnvFileName(basename(path)) && !isAllowed(path);
  const quoted: string[] = [];
  let isInEnvFile = false;
  for (const line of text.split('\n')) {
    const inDiff = DIFF_HEADER.exec(line)?.[1];
    if (inDiff || line.startsWith('commit ')) isInEnvFile = counts(inDiff ?? '');
    const [, file = '', found = ''] = SEARCH_LINE.exec(line) ?? [];
    if (counts(file)) quoted.push(found);
    else if (isInEnvFile && /^[-+ ]/.test(line)) quoted.push(line.replace(/^[-+ ]{1,2}/, ''));
  }
  return quoted.length > 0 ? envValuesIn(quoted.join('\n')) : [];
}
