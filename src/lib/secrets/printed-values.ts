import { basename } from 'node:path';
import { isEnvFileName } from './env-file.ts';
import { type EnvValue, envValuesIn } from './env-values.ts';
import type { Hit } from './hit.ts';
import { KEYWORD } from './keywords.ts';
import { findCredentials } from './scanner.ts';

// Programs print secrets in layouts that no source file has, so the scanner does not look for them.

const ANY_KEYWORD = new RegExp(KEYWORD.source, 'i');

export const mayNameSecret = (name: string): boolean => ANY_KEYWORD.test(name);

/** Each gives a name and then a value. `sign` is a quick test of whether a text can hold the layout. */
const LAYOUTS = [
  // Two cells of a table
  {
    sign: /[|│┃║]/,
    pattern: /(?:^|[|│┃║]) {0,4}([\w.-]{2,80}) {1,80}[|│┃║] {1,80}([^\s|│┃║]{8,4096})(?= {0,200}(?:[|│┃║]|\r?$))/gm,
  },
  // An object with the value among its first fields, as `terraform output -json` prints it
  { sign: /"value"/, pattern: /"([\w.-]{2,80})": ?\{[^{}]{0,200}?"value": ?"([^\s"\\]{8,4096})(?=")/g },
];

/** Random values under a secret's name in a table or a nested object. The scanner judges each as an assignment. */
export function findPrintedValues(text: string): Hit[] {
  const matches = LAYOUTS.filter(({ sign }) => sign.test(text)).flatMap(({ pattern }) => [...text.matchAll(pattern)]);
  return matches.flatMap(({ 0: whole, 1: name = '', 2: value = '', index }) => {
    if (!mayNameSecret(name)) return [];
    const shift = index + whole.length - value.length - `${name}="`.length;
    const hits = findCredentials(`${name}="${value}"`).filter(({ start }) => start > name.length);
    return hits.map((hit) => ({ ...hit, start: hit.start + shift, end: hit.end + shift }));
  });
}

const DIFF_HEADER = /^diff --(?:git|cc) (?:.* )?"?(?:\w\/)?([^\s"]+)"?\r?$/;
const SEARCH_LINE = /^(?:[^\s:]{1,80}:)??([^\s:]{1,240}?)(?::\d+:|-\d+-|:)(?=[# ]*(?:export )?\w+ ?=)(.*)/;

/** The values of env files that a diff or a search quotes. Such a file may be gone, or be on another machine. */
export function quotedEnvValues(text: string, isAllowed: (path: string) => boolean): EnvValue[] {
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
