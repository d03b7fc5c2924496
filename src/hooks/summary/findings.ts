import type { Check } from '../../core/turn.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { firstFew, plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { stillFailing } from './check-results.ts';
import { changedConfig } from './config-changes.ts';
import type { Edit } from './edits.ts';
import type { Test } from './find-tests.ts';
import { addedSuppressions } from './suppressions.ts';
import { testChanges } from './test-changes.ts';

/** The most important first. */
const FINDING_KINDS = [
  'lost',
  'tests',
  'failed',
  'unfinished',
  'config',
  'foreign',
  'suppressions',
  'dropped',
] as const;

/** A fact about a turn that gets a line of its own. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  text: string;
}

export const byImportance = (one: Finding, other: Finding): number =>
  FINDING_KINDS.indexOf(one.kind) - FINDING_KINDS.indexOf(other.kind);

export const fileList = (names: string[], most?: number): string => firstFew(unique(names).map(quotedIfOdd), most);

export const findingIf = (items: readonly unknown[], kind: Finding['kind'], text: string): Finding[] =>
  items.length > 0 ? [{ kind, text }] : [];

export function failedChecks(checks: readonly Check[]): Finding[] {
  const names = unique(stillFailing(checks).map(({ name }) => `\`${name}\``));
  return findingIf(names, 'failed', `Failed when last run: ${firstFew(names)}.`);
}

export function findingsInEdits(edits: readonly Edit[]): Finding[] {
  const { removed, skipped } = testChanges(edits);
  const [suppressions, config] = [addedSuppressions(edits), changedConfig(edits)];
  const filesOf = (items: { file: string }[]): string => fileList(items.map(({ file }) => file));
  const sentence = (verb: string, tests: Test[], where: string): string[] =>
    tests.length > 0 ? [`${verb} ${plural(tests.length, 'test')} ${where} ${filesOf(tests)}.`] : [];
  const tests = [...sentence('Removed', removed, 'from'), ...sentence('Skipped', skipped, 'in')];
  const directives = firstFew(unique(suppressions.map(({ text }) => text)), 2);
  return [
    ...findingIf(tests, 'tests', tests.join(' ')),
    ...findingIf(config, 'config', `Changed the config of tests, checks or CI: ${fileList(config)}.`),
    ...findingIf(
      suppressions,
      'suppressions',
      `Added ${plural(suppressions.length, 'suppression')} (${directives}) in ${filesOf(suppressions)}.`,
    ),
  ];
}
