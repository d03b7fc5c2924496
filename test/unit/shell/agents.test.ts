import { testCases } from '../../support/cases.ts';

testCases('more-agents.jsonl');
