import { unique } from '../../lib/values.ts';
import type { Edit } from './edits.ts';
import { LANGUAGES } from './languages.ts';

const partsOf = (name: string): RegExp | undefined =>
  LANGUAGES.find(({ manifests }) => manifests?.[0].test(name))?.manifests?.[1];

const isWhollyConfig = (name: string): boolean => LANGUAGES.some(({ config }) => config?.test(name));

export const mayHoldConfig = (name: string): boolean => isWhollyConfig(name) || !!partsOf(name);

/** A part runs to the next `[section]` if it begins with one, and otherwise as far as lines are indented under it. */
function linesInParts(lines: string[], begins: RegExp): string[] {
  let part: { indent: number; isSection: boolean } | undefined;
  return lines.filter((line) => {
    const indent = line.search(/\S/);
    if (part && (part.isSection ? line.startsWith('[') : indent <= part.indent)) part = undefined;
    if (!part && begins.test(line.trim())) part = { indent, isSection: line.startsWith('[') };
    return part;
  });
}

/** What a file says about checks, without its comments and layout. */
function settingsIn(name: string, text: string): string {
  const laidOut = name.endsWith('.json') ? text.replace(/([{,])\s*(?="[^"]*":)(?<!\n\s*)/g, '$1\n  ') : text;
  const lines = laidOut.split('\n').filter((line) => !/^\s*(?:#|\/\/|$)/.test(line));
  const parts = partsOf(name);
  return (parts ? linesInParts(lines, parts) : lines).join('').replace(/[\s,'"]/g, '');
}

/** The files in which some edits have changed the config of tests, linters, type checks or CI. */
export function changedConfig(edits: readonly Edit[]): string[] {
  const changed = edits.filter(({ name, before, after }) => {
    // A package that is new or gone has no checks to weaken.
    if (!isWhollyConfig(name) && (!partsOf(name) || !after || (!before && !name.endsWith('conftest.py')))) return false;
    return settingsIn(name, before) !== settingsIn(name, after);
  });
  return unique(changed.map(({ name }) => name));
}
