import { describe } from 'vitest';
import { testCases } from '../../support/cases.ts';

describe.each(['secrets.jsonl', 'more-secrets.jsonl'])('%s', testCases);
