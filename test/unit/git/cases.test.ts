import { describe } from 'vitest';
import { testCases } from '../../support/cases.ts';

describe('labelled git and gh calls', () => testCases('more-git.jsonl'));
