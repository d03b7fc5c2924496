import { describe } from 'vitest';
import { testCases } from '../../support/cases.ts';

describe('one-liners', () => testCases('more-inline.jsonl'));
describe('PowerShell', () => testCases('more-powershell.jsonl'));
