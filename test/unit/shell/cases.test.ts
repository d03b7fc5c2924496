import { describe } from 'vitest';
import { testCases } from '../../support/cases.ts';

const MORE = ['files', 'shell', 'mixed', 'variants', 'scripts', 'tasks'].map((name) => `more-${name}`);

describe.each(['env', 'bash', 'everyday', 'field', ...MORE])('%s', (name) => testCases(`${name}.jsonl`));
