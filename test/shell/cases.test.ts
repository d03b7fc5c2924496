import { describe } from 'vitest';
import { testCases } from '../support/cases.ts';

describe.each(['env', 'bash', 'everyday', 'field', 'more-files', 'more-shell', 'more-mixed', 'more-variants'])(
  '%s',
  (name) => testCases(`${name}.jsonl`),
);
