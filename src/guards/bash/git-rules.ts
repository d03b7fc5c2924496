import type { Rule } from '../../hooks/rule.ts';

export const gitRules: Rule[] = [];
