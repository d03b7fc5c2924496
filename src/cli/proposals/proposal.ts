import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';

export interface Package {
  path: string;
  /** Its own folder, then those above it, up to the project's. */
  ancestors: string[];
}

export interface Proposal {
  /** The files whose edits call for a check. Without it, the command runs the package's tests. */
  glob?: string;
  command: string;
  /** What the command stands for, where it starts a script. */
  runs?: string;
  /** Why it is not proposed. */
  unfit?: string;
  /** The command covers the packages below this one too. */
  coversMembers?: boolean;
}

export const has = (folder: string, ...names: string[]): boolean => names.some((name) => statOf(join(folder, name)));

const UNFIT: [reason: string, pattern: RegExp][] = [
  [
    'it rewrites files',
    /--(fix(?!-dry-run|-type)|write|apply|update-?snapshots?)\b(?![= ]false)|\b(jest|vitest)\b[^&|;]* (-u|--update)\b|\bprettier\b[^&|;]* -w\b/i,
  ],
  [
    'it keeps running in watch mode',
    /--watch(?!\w*[= ]false)|\b(tsc|mocha|ava|vitest)\b[^&|;]* -w\b|\b(nodemon|vitest (watch|dev|--ui)|cargo watch)\b|\b(react-scripts|craco|react-app-rewired|ng) test\b(?!.*--watch\w*[= ]false)(?<!CI=.*)/,
  ],
  [
    'it runs browser or end-to-end tests',
    /(?<!(?:exclude|ignore)\w*[= ]\S*)\b(playwright|cypress|wdio|testcafe|nightwatch|puppeteer|selenium|karma|detox|test-storybook|start-server-and-test|e2e)\b|--browser\b/i,
  ],
  ['it has no tests', /no tests? (specified|yet)/i],
];

/** Why a hook must not run a script by itself. */
export const unfitness = (script: string): string | undefined => UNFIT.find(([, pattern]) => pattern.test(script))?.[0];
